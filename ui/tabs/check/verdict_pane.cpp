#include "core/judge/check/explanation.h"
#include "core/text/tr.h"
#include "ui/tabs/check/check_panes.h"
#include "ui/tabs/check/verdict_words.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_page.h"

#include <QPlainTextEdit>
#include <QPushButton>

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

void writeVerdict(TextPage& page, const Trial* trial, const std::optional<Finding>& finding) {
    page.clear();
    if (trial == nullptr) {
        page.addParagraph(Tr::tr("Nothing is checked yet."), Tone::Muted);
        return;
    }
    const bool ranToItsEnd = trial->breakdown == Breakdown::None;
    page.addHeading(headingOf(*trial), ranToItsEnd ? toneOf(trial->report.verdict()) : Tone::Bad);
    if (ranToItsEnd) {
        page.addParagraph(tally(trial->report), Tone::Muted, 2);
    }
    for (const QString& remark : trial->remarks) {
        page.addParagraph(remark, Tone::Plain);
    }
    if (finding) {
        page.addParagraph(sentenceOn(*finding), Tone::Plain);
    }
    for (const Mistake mistake : trial->report.mistakes) {
        page.addParagraph(Tr::tr("Likely mistake"), Tone::Accent, 14, QFont::DemiBold);
        page.addParagraph(mistake.advice(), Tone::Plain, 2);
    }
}

} // namespace

VerdictPane::VerdictPane(Session& session, CheckTab& check, const CheckActions& actions) {
    auto* verdict = new Card(Tr::tr("Verdict"));
    auto* page = new TextPage(Tr::tr("Verdict"));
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

    const auto refresh = [=, &session, &check] {
        const std::shared_ptr<const Trial>& found = check.found();
        const std::shared_ptr<const Trial> trial = found ? found : check.trial();
        const std::optional<Finding> finding = !trial  ? std::nullopt
                                               : found ? found->report.firstFailure()
                                                       : trial->report.findingFor(session.selection.index());
        writeVerdict(*page, trial.get(), finding);
        open->setVisible(found != nullptr);
        listing->setPlainText(trial ? trial->standardError : QString());
        errors->setVisible(!listing->document()->isEmpty());
    };
    connect(&check, &Tab::changed, this, refresh);
    connect(&session.selection, &Selection::caseChanged, this, refresh);
    connect(&session.preferences, &Preferences::changed, this, refresh,
            Qt::QueuedConnection); // After a new theme is on.
    refresh();
}

} // namespace pourslide
