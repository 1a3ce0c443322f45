#include "core/problems/jugs/judges/jug_problem.h"

namespace pourslide::problems {

/// 非常可乐.
const Problem& hdu1495() {
    static const JugProblem problem({
        .id = "hdu1495",
        .title = QT_TRANSLATE_NOOP("pourslide::Tr", "HDU 1495: split the cola"),
        .form = JugJudge::Form::Split,
        .reply = JugJudge::Reply::FewestSteps,
        .impossible = "NO",
        .limits = {.mostCapacity = 100},
        .judgeLimits = judge_limits::hdu(std::chrono::seconds(1)),
    });
    return problem;
}

} // namespace pourslide::problems
