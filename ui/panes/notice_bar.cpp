#include "ui/panes/notice_bar.h"

#include "core/text/tr.h"

#include <QLabel>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace pourslide {

NoticeBar::NoticeBar(Notices& notices, QWidget* parent) : QFrame(parent) {
    setObjectName("notice");
    QLabel* text = plainLabel();
    text->setWordWrap(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* choices = new QHBoxLayout;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 5, 5, 5);
    row->addWidget(text, 1);
    row->addLayout(choices);
    row->addWidget(toolButton(Glyph::Close, Tr::tr("Dismiss"), [&notices] { notices.close(); }));

    const auto refresh = [=, this, &notices] {
        for (QPushButton* old : findChildren<QPushButton*>()) {
            old->hide();
            old->deleteLater(); // It may be the one that was just clicked.
        }
        const Notice notice = notices.current().value_or(Notice{});
        text->setText(notice.text);
        setAccessibleName(notice.text);
        setProperty("bad", notice.tone == Tone::Bad);
        style()->polish(this);
        for (const Notice::Choice& choice : notice.choices) {
            choices->addWidget(pushButton(choice.label, [&notices, act = choice.act] {
                notices.close();
                act();
            }));
        }
        setHidden(!notices.current());
    };
    connect(&notices, &Notices::changed, this, refresh);
    refresh();
}

} // namespace pourslide
