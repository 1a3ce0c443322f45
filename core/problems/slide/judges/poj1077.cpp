#include "core/problems/slide/judges/sorting_problem.h"

namespace pourslide::problems {

/// "Eight": one board a run.
const Problem& poj1077() {
    static const SortingProblem problem({
        .id = "poj1077",
        .title = QT_TRANSLATE_NOOP("pourslide::Tr", "POJ 1077: Eight"),
        .rules = {.shape = slide::Shape{3, 3}},
        .form = SortingJudge::Form::Line,
        .reply = SortingJudge::Reply::LowerCaseMoves,
        .casesPerInput = 1,
        .judgeLimits = judge_limits::poj,
    });
    return problem;
}

} // namespace pourslide::problems
