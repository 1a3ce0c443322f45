#include "core/problems/slide/judges/sorting_problem.h"

namespace pourslide::problems {

/// "Eight", with a count and empty lines.
const Problem& uva652() {
    static const SortingProblem problem({
        .id = "uva652",
        .title = QT_TRANSLATE_NOOP("pourslide::Tr", "UVa 652: Eight"),
        .rules = {.shape = slide::Shape{3, 3}, .isCounted = true},
        .form = SortingJudge::Form::Line,
        .reply = SortingJudge::Reply::LowerCaseMoves,
        .separatesCases = true,
        .judgeLimits = judge_limits::uva,
    });
    return problem;
}

} // namespace pourslide::problems
