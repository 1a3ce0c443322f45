#include "core/problems/jugs/judges/jug_problem.h"

namespace pourslide::problems {

/// "Fill".
const Problem& uva10603() {
    static const JugProblem problem({
        .id = "uva10603",
        .title = QT_TRANSLATE_NOOP("pourslide::Tr", "UVa 10603: Fill"),

        .form = JugJudge::Form::Quad,
        .cost = jugs::Cost::Water,
        .reply = JugJudge::Reply::WaterAndAmount,
        .limits = {.mostCapacity = 200, .leastTarget = 1, .mayOverflow = true},
        .judgeLimits = judge_limits::uva,
    });
    return problem;
}

} // namespace pourslide::problems
