#include "ui/tabs/check/claim_timeline.h"

#include "core/jugs/walk.h"
#include "core/text/tr.h"
#include "core/text/wording.h"
#include "ui/puzzles/jugs/jug_timeline.h"
#include "ui/puzzles/slide/slide_timeline.h"
#include "ui/tabs/solution/solution.h"

namespace pourslide {
namespace {

class MarkedBoardTimeline final : public SlideCaseTimeline {
public:
    MarkedBoardTimeline(const std::shared_ptr<const Input>& input, CaseIndex index,
                        const std::string& claimed)
        : SlideCaseTimeline(input, index) {
        const auto board = replay().finalBoard();
        for (std::size_t cell = 0; board && cell < claimed.size(); ++cell) {
            m_wrong[cell] = claimed[cell] != board->cells()[cell];
        }
    }

    [[nodiscard]] StepText text(Step step) const override {
        StepText text = SlideCaseTimeline::text(step);
        if (step == length() && m_wrong.any()) {
            text.caption = Tr::tr("This is the right board. Your output differs in the %1 marked cells.")
                               .arg(m_wrong.count());
            text.tone = Tone::Bad;
        }
        return text;
    }

protected:
    [[nodiscard]] BoardShot shotAt(Moment moment) const override {
        BoardShot shot = SlideCaseTimeline::shotAt(moment);
        shot.wrong = moment == Moment{length()} ? m_wrong : CellSet();
        return shot;
    }

private:
    CellSet m_wrong;
};

} // namespace

SharedTimeline claimTimeline(const Trial& trial, CaseIndex index) {
    const Case item = trial.input->at(index);
    const Span answer = trial.report.answers[index];
    std::any claim =
        trial.input->problem().claimIn(trial.output.text().substr(answer.begin, answer.size()), item);
    if (auto* operations = std::any_cast<std::vector<jugs::Operation>>(&claim)) {
        std::optional<SceneCard> ending;
        const std::optional<Finding> finding = trial.report.findingFor(index);
        if (finding && finding->verdict == Verdict::WrongAnswer) {
            ending = {Glyph::Cross, Tone::Bad, nameOf(finding->verdict),
                      wording::capitalised(finding->cause)};
        } else if (jugs::obstacle(*item.as<jugs::Puzzle>())) {
            ending = noSolutionCard(*item.as<jugs::Puzzle>());
        }
        return std::make_shared<JugTimeline>(
            *item.as<jugs::Puzzle>(),
            std::make_shared<jugs::Walk>(*item.as<jugs::Puzzle>(), std::move(*operations)), ending);
    }
    const auto* cells = std::any_cast<std::string>(&claim);
    return std::make_shared<MarkedBoardTimeline>(trial.input, index,
                                                 cells != nullptr ? *cells : std::string());
}

Tone toneOf(Verdict verdict) {
    return verdict == Verdict::Accepted            ? Tone::Good
           : verdict == Verdict::PresentationError ? Tone::Warning
                                                   : Tone::Bad;
}

QString nameOf(Verdict verdict) {
    return verdict == Verdict::Accepted            ? Tr::tr("Accepted")
           : verdict == Verdict::PresentationError ? Tr::tr("Presentation Error")
                                                   : Tr::tr("Wrong Answer");
}

} // namespace pourslide
