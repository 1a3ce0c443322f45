#include "core/jugs/walk.h"
#include "core/problems/jugs/jug_wording.h"
#include "core/problems/jugs/plan_answer.h"
#include "core/text/tr.h"
#include "ui/puzzles/family.h"
#include "ui/puzzles/jugs/jug_fields_bar.h"
#include "ui/puzzles/jugs/jug_game.h"
#include "ui/puzzles/jugs/jug_timeline.h"
#include "ui/puzzles/jugs/search/jug_search.h"

namespace pourslide {

namespace {

SceneCard noSolutionCard(const jugs::Puzzle& puzzle) {
    return {Glyph::None, Tone::Warning, Tr::tr("No solution"), wording::whyImpossible(puzzle)};
}

class JugFamily final : public Family {
public:
    [[nodiscard]] std::string_view name() const override { return "jugs"; }

    [[nodiscard]] CaseSummary summaryOf(const Case& item, const Answer* answer) const override {
        const jugs::Puzzle& puzzle = *item.as<jugs::Puzzle>();
        const QString name =
            QString("%1 %2 → %3").arg(puzzle.capacity.a).arg(puzzle.capacity.b).arg(puzzle.target);
        const std::optional<jugs::Plan>& plan = dynamic_cast<const PlanAnswer&>(*answer).plan();
        return plan ? CaseSummary{name, wording::steps(plan->length())}
                    : CaseSummary{name, Tr::tr("impossible"), Glyph::None, Tone::Warning};
    }

    [[nodiscard]] SharedTimeline solutionOf(const AnsweredCase& answered,
                                            const PuzzleOptions& /*options*/) const override {
        const jugs::Puzzle& puzzle = *answered.item.as<jugs::Puzzle>();
        const std::optional<jugs::Plan>& plan = dynamic_cast<const PlanAnswer&>(*answered.answer).plan();
        return plan ? std::make_shared<JugTimeline>(puzzle, std::make_shared<jugs::Plan>(*plan))
                    : std::make_shared<JugTimeline>(puzzle, nullptr, noSolutionCard(puzzle));
    }

    [[nodiscard]] SharedTimeline claimOf(const AnsweredCase& answered, const std::any& claim,
                                         const std::optional<SceneCard>& fault) const override {
        const jugs::Puzzle& puzzle = *answered.item.as<jugs::Puzzle>();
        return std::make_shared<JugTimeline>(
            puzzle, std::make_shared<jugs::Walk>(puzzle, std::any_cast<std::vector<jugs::Operation>>(claim)),
            !fault && obstacle(puzzle) ? noSolutionCard(puzzle) : fault);
    }

    [[nodiscard]] SharedTimeline searchOf(const AnsweredCase& answered, Progress& progress) const override {
        const auto indexed =
            traceOf(*answered.item.as<jugs::Puzzle>(), jugs::defaultOrder, mostTracedStates, progress);
        if (!indexed) {
            throw Failure(answered.input->source().name(), tooManyStatesMessage());
        }
        return std::make_shared<SearchTimeline>(indexed, jugs::Grain::Operation, PictureKind::Lattice);
    }

    [[nodiscard]] std::unique_ptr<Mode> makeSearch(Session& session) const override {
        return std::make_unique<JugSearch>(session);
    }
    [[nodiscard]] std::unique_ptr<Game> makeGame(Session& /*session*/) const override {
        return std::make_unique<JugGame>();
    }
    [[nodiscard]] QWidget* makeEditor(Session& session) const override { return new JugFieldsBar(session); }
    [[nodiscard]] bool canEdit(const Session& session) const override {
        return session.selection.good() != nullptr;
    }

    [[nodiscard]] std::vector<Example> examples() const override {
        return {
            {"classic", QT_TRANSLATE_NOOP("pourslide::Tr", "Jugs: the classic 3 and 5"),
             Tr::tr("Six steps measure 4 with jugs of 3 and 5. Press Space to play.")},
            {"impossible", QT_TRANSLATE_NOOP("pourslide::Tr", "Jugs: an impossible case"),
             Tr::tr("Only multiples of the capacities' greatest common divisor can be measured.")},
            {"goal-rules", QT_TRANSLATE_NOOP("pourslide::Tr", "Jugs: the two goal rules"),
             Tr::tr("5 7 3 takes six steps if the target must be in jug B, and four if either jug will do."),
             "uva571"},
            {"huge", QT_TRANSLATE_NOOP("pourslide::Tr", "Jugs: a huge case"),
             Tr::tr("No search could finish these. Arithmetic gives any step at once: try Go to Step.")},
        };
    }

    [[nodiscard]] QString invitation() const override { return Tr::tr("Try the Jugs"); }
    [[nodiscard]] QList<HelpPage> helpPages() const override { return {{"jugs", Tr::tr("Jugs")}}; }
};

} // namespace

namespace families {

const Family& jugs() {
    static const JugFamily family;
    return family;
}

} // namespace families

} // namespace pourslide
