#include "core/problems/slide/judges/sorting_problem.h"

namespace pourslide::problems {

/// "15-Puzzle Problem".
const Problem& uva10181() {
    static const SortingProblem problem({
        .id = "uva10181",
        .title = QT_TRANSLATE_NOOP("pourslide::Tr", "UVa 10181: 15-puzzle"),
        .rules = {.shape = slide::Shape{4, 4}, .isCounted = true},
        .form = SortingJudge::Form::Rows,
        .unsolvable = "This puzzle is not solvable.",
        .mostMoves = 50,
        .hardestBoard = 45,
        .casesPerInput = 10,
        .judgeLimits = {"UVa", std::chrono::seconds(15)},
    });
    return problem;
}

} // namespace pourslide::problems
