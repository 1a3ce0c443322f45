#include "core/problems/slide/judges/sorting_problem.h"

namespace pourslide::problems {

/// "Eight", with boards up to the end of the input.
const Problem& hdu1043() {
    static const SortingProblem problem({
        .id = "hdu1043",
        .title = QT_TRANSLATE_NOOP("pourslide::Tr", "HDU 1043: Eight"),
        .rules = {.shape = slide::Shape{3, 3}},
        .form = SortingJudge::Form::Line,
        .reply = SortingJudge::Reply::LowerCaseMoves,
        .judgeLimits = judge_limits::hdu(std::chrono::seconds(5)),
    });
    return problem;
}

} // namespace pourslide::problems
