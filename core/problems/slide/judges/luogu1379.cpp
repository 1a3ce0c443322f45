#include "core/problems/slide/judges/sorting_problem.h"

namespace pourslide::problems {

/// 八数码难题. Its boards can always be sorted; for one that cannot, this answers -1.
const Problem& luogu1379() {
    static const SortingProblem problem({
        .id = "luogu1379",
        .title = QT_TRANSLATE_NOOP("pourslide::Tr", "Luogu P1379: fewest moves"),
        .rules = {.shape = slide::Shape{3, 3}, .goal = {1, 2, 3, 8, 0, 4, 7, 6, 5}},
        .form = SortingJudge::Form::Digits,
        .reply = SortingJudge::Reply::FewestMoves,
        .unsolvable = "-1",
        .givesOnlySolvable = true,
        .casesPerInput = 1,
        .judgeLimits = {"Luogu", std::chrono::seconds(1), Megabytes{125}},
    });
    return problem;
}

} // namespace pourslide::problems
