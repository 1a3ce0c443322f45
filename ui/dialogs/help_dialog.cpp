#include "ui/dialogs/help_dialog.h"

#include "core/text/tr.h"
#include "ui/look/style.h"
#include "ui/widgets/parts.h"

#include <QDialogButtonBox>
#include <QFile>
#include <QTabBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace pourslide {
namespace {

/// Qt sets Markdown tightly, and takes no style sheet for it.
void loosen(QTextDocument& page) {
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(currentTheme().outline);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setCellPadding(5);
            format.setCellSpacing(0);
            format.setTopMargin(6);
            format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
            table->setFormat(format);
        }
    }
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block == page.begin() ? 0 : 18);
            format.setBottomMargin(6);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(currentTheme().hover);
        }
        QTextCursor(block).setBlockFormat(format);
    }
}

} // namespace

HelpDialog::HelpDialog(QWidget* window, const QString& language, const QList<HelpPage>& pages,
                       const QString& first)
    : QDialog(window) {
    setWindowTitle(Tr::tr("Help"));
    QTabBar* tabs = tabBar(Tr::tr("Topic"), {});
    for (const HelpPage& topic : pages) {
        tabs->addTab(topic.title);
    }
    auto* page = new QTextBrowser;
    page->setAccessibleName(Tr::tr("Help"));
    page->document()->setDocumentMargin(16);
    const auto show = [=](int place) {
        QFile file(QString(":/help/%1/%2.md").arg(language, pages.at(place).file));
        page->setMarkdown(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll())
                                                         : file.errorString());
        loosen(*page->document());
    };
    tabs->setCurrentIndex(static_cast<int>(std::ranges::find(pages, first, &HelpPage::file) - pages.begin()));
    show(tabs->currentIndex());
    connect(tabs, &QTabBar::currentChanged, this, show);
    QDialogButtonBox* buttons = dialogButtons(this);
    buttons->setStandardButtons(QDialogButtonBox::Close);

    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs);
    column->addWidget(page, 1);
    column->addWidget(buttons);
    resize(QSize(720, 700).boundedTo(window->size() - QSize(40, 40)));
}

} // namespace pourslide
