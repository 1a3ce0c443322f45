#include "core/judge/check/explanation.h"
#include "core/text/tr.h"
#include "ui/check/check_panes.h"
#include "ui/check/claim_timeline.h"
#include "ui/look/style.h"
#include "ui/widgets/parts.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBrowser>

namespace pourslide {
namespace {

QString headingOf(const Trial& trial) {
    switch (trial.breakdown) {
    case Breakdown::None: break;
    case Breakdown::RuntimeError: return Tr::tr("Runtime Error");
    case Breakdown::TimeLimit: return Tr::tr("Time Limit Exceeded");
    case Breakdown::OutputLimit: return Tr::tr("Output Limit Exceeded");
    }
    return nameOf(trial.report.verdict());
}

/// Writes through a cursor, so that nothing a program printed can be taken for markup.
void writeVerdict(QTextBrowser& page, const Trial* trial, const Finding* finding) {
    page.clear();
    QTextCursor cursor(page.document());
    const auto write = [&](const QString& text, Tone tone, QFont::Weight weight, int gap, double scale = 1) {
        QTextBlockFormat block;
        block.setTopMargin(gap);
        cursor.atStart() ? cursor.setBlockFormat(block) : cursor.insertBlock(block);
        QTextCharFormat format;
        format.setForeground(currentTheme().ink(tone));
        format.setFontWeight(weight);
        format.setFontPointSize(page.font().pointSizeF() * scale);
        cursor.insertText(text, format);
    };
    if (trial == nullptr) {
        write(Tr::tr("Nothing is checked yet."), Tone::Muted, QFont::Normal, 0);
        return;
    }
    const bool ranToItsEnd = trial->breakdown == Breakdown::None;
    write(headingOf(*trial), ranToItsEnd ? toneOf(trial->report.verdict()) : Tone::Bad, QFont::DemiBold, 0,
          1.35);
    if (ranToItsEnd) {
        write(tally(trial->report), Tone::Muted, QFont::Normal, 2);
    }
    for (const QString& remark : trial->remarks) {
        write(remark, Tone::Plain, QFont::Normal, 10);
    }
    if (finding != nullptr) {
        write(sentenceOn(*finding), Tone::Plain, QFont::Normal, 10);
    }
    for (const Mistake mistake : trial->report.mistakes) {
        write(Tr::tr("Likely mistake"), Tone::Accent, QFont::DemiBold, 14);
        write(adviceOn(mistake), Tone::Plain, QFont::Normal, 2);
    }
}

} // namespace

VerdictPane::VerdictPane(Workspace& workspace, const CheckActions& actions) {
    auto* verdict = new Card(Tr::tr("Verdict"));
    auto* page = new QTextBrowser;
    page->setAccessibleName(Tr::tr("Verdict"));
    page->setFocusPolicy(Qt::TabFocus);
    page->document()->setDocumentMargin(6);
    QPushButton* open = pushButton(Tr::tr("Open in the Player"), actions.openFound);
    open->setObjectName("primary");
    verdict->body()->addWidget(page, 1);
    verdict->body()->addWidget(open);

    auto* errors = new Card(Tr::tr("Standard error"));
    QPlainTextEdit* listing = plainListing(Tr::tr("Standard error"));
    errors->body()->addWidget(listing, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(8);
    column->addWidget(verdict, 2);
    column->addWidget(errors, 1);

    const auto refresh = [=, &workspace] {
        const std::shared_ptr<const Trial> found = workspace.check.found();
        const std::shared_ptr<const Trial> trial = found ? found : workspace.check.trial();
        const Finding* finding = !trial  ? nullptr
                                 : found ? found->report.firstFailure()
                                         : trial->report.findingFor(workspace.selection.index());
        writeVerdict(*page, trial.get(), finding);
        open->setVisible(found != nullptr);
        listing->setPlainText(trial ? trial->standardError : QString());
        errors->setVisible(!listing->document()->isEmpty());
    };
    connect(&workspace.check, &CheckView::changed, this, refresh);
    connect(&workspace.selection, &Selection::caseChanged, this, refresh);
    connect(&workspace.preferences, &Preferences::changed, this, refresh,
            Qt::QueuedConnection); // After a new theme is on.
    refresh();
}

} // namespace pourslide
