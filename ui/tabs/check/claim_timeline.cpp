#include "ui/tabs/check/claim_timeline.h"

#include "core/text/tr.h"
#include "ui/puzzles/family.h"

namespace pourslide {

namespace {

/// The verdict's pane gives the cause, so the scene only shows where.
QString placeOf(Symptom symptom) {
    switch (symptom) {
    case Symptom::ImpossibleStep: return Tr::tr("Your answer can be played only up to here.");
    case Symptom::MissedGoal: return Tr::tr("Your answer ends here, before it reaches the goal.");
    case Symptom::LongerPath: return Tr::tr("Your answer reaches the goal, but it is not the shortest.");
    default: return Tr::tr("Your answer to this case is not right.");
    }
}

} // namespace

SharedTimeline claimTimeline(const Trial& trial, CaseIndex index) {
    const Problem& problem = trial.input->problem();
    const Case item = trial.input->at(index);
    const Span part = trial.report.answers[index];
    std::optional<QString> fault;
    if (const auto finding = trial.report.findingFor(index);
        finding && finding->verdict == Verdict::WrongAnswer && index < trial.answeredCases()) {
        fault = placeOf(finding->symptom);
    }
    const std::any claim =
        trial.report.interpretation
            ? trial.report.interpretation->claims[index]
            : checkerOf(problem).claimIn(trial.output.text().substr(part.begin, part.size()), item);
    return dynamic_cast<const ClaimViewer&>(familyOf(problem))
        .claimOf({trial.input, index, item, problem.instantAnswer(item, index)}, claim,
                 fault ? std::optional(SceneCard{Glyph::None, Tone::Bad, {}, *fault}) : std::nullopt);
}

} // namespace pourslide
