#include "core/problems/slide/board_wording.h"
#include "core/problems/slide/check/uva227_check.h"
#include "core/problems/slide/check/uva227_samples.h"
#include "core/problems/slide/check/uva227_suspects.h"
#include "core/problems/slide/final_board.h"
#include "core/problems/slide/read/uva227_lines.h"
#include "core/problems/slide/read/uva227_reader.h"
#include "core/problems/slide/uva227_format.h"
#include "core/slide/board_space.h"
#include "core/text/failure.h"
#include "core/text/tr.h"

namespace pourslide::problems {
namespace {

class Uva227Problem final : public Problem, public Checker, public Generator {
public:
    Uva227Problem()
        : Problem({.id = "uva227",
                   .title = QT_TRANSLATE_NOOP("pourslide::Tr", "UVa 227: sliding puzzle"),
                   .family = "slide",
                   .isJudged = true,
                   .separatesAnswers = true,
                   .heuristics = wording::boardHeuristics}) {}

    [[nodiscard]] Recognition recognize(const Source& source) const override {
        return {uva227Resemblance(source), "uva227",
                QT_TRANSLATE_NOOP("pourslide::Tr", "because it has rows of five tiles, and moves")};
    }

    [[nodiscard]] JudgeRules judgeRules() const override {
        return {.spacesMatter = true, .hasOneAnswer = true, .limits = judge_limits::uva};
    }

    [[nodiscard]] std::unique_ptr<CaseReader> reader(const Source& source, Diagnostics& notes,
                                                     const Progress& /*progress*/) const override {
        return uva227Reader(source, notes);
    }

    [[nodiscard]] std::string strictText(const Case& item) const override {
        return uva227_format::inputCase(item.as<Uva227Case>()->route->start(),
                                        item.as<Uva227Case>()->route->letters());
    }

    [[nodiscard]] std::string judgeText(const Case& item, const Source& source) const override {
        const Uva227Case& own = *item.as<Uva227Case>();
        std::string moves;
        auto letter = own.route->letters().begin();
        for (const char typed : source.plain(own.moves)) {
            if (typed == '\n' ? !moves.empty() && moves.back() != '\n'
                              : !uva227_lines::isMoveSeparator(typed)) {
                moves += typed == '\n' ? typed : *letter++;
            }
        }
        return uva227_format::inputCase(own.route->start(), moves);
    }

    [[nodiscard]] SharedAnswer answerWithin(SearchBudget& /*budget*/, const Case& item,
                                            CaseIndex index) const override {
        return std::make_shared<FinalBoard>(*item.as<Uva227Case>()->route, index);
    }

    /// From the case's board to the one that its moves end on.
    [[nodiscard]] std::unique_ptr<search::Space> spaceOf(const Case& item) const override {
        const slide::Route& route = *item.as<Uva227Case>()->route;
        const slide::Task task{route.start(), route.boardAt(route.length())};
        if (repeatedTile(task.start)) {
            throw Failure(Tr::tr("a board with the same tile twice cannot be searched"));
        }
        return slide::BoardSpace::of(task, slide::Faces::Characters);
    }

    [[nodiscard]] Report check(const Input& input, std::string_view output, CheckOptions options,
                               Progress& progress) const override {
        return checkUva227(input, output, options, progress);
    }

    /// The 25 cells as a string, or nothing.
    [[nodiscard]] std::any claimIn(std::string_view answer, const Case& item) const override {
        OutputCursor cursor(answer, {});
        const Uva227Result cells = readUva227Answer(cursor)
                                       .result(cursor, resultOf(*item.as<Uva227Case>()->route))
                                       .value_or(Uva227Result());
        return cells ? std::any(*cells) : std::any();
    }

    [[nodiscard]] std::string_view inputEnd() const override { return "Z\n"; }
    [[nodiscard]] std::string generateCase(Random& random, int turn) const override {
        return generateUva227Case(random, turn);
    }

    [[nodiscard]] std::vector<std::string> simplerCases(const Case& item,
                                                        const Source& source) const override {
        return simplerUva227Cases(*item.as<Uva227Case>(), source);
    }

    [[nodiscard]] std::string generateLongCase(Random& random, int size) const override {
        return generateLongUva227Case(random, size);
    }

    [[nodiscard]] QString remarkOnSize(const Case& item) const override {
        const auto moves = std::ssize(item.as<Uva227Case>()->route->letters());
        return moves > mostUsualMoves
                   ? Tr::tr(
                         "This input has %1 moves in one case. The statement sets no limit, although a judge's own data may be shorter.")
                         .arg(moves)
                   : QString();
    }

    [[nodiscard]] std::vector<Experiment> experimentsFor(const Input& input) const override {
        return uva227Experiments(input);
    }
};

} // namespace

const Problem& uva227() {
    static const Uva227Problem problem;
    return problem;
}

} // namespace pourslide::problems
