#include "core/problems/jugs/judges/jug_problem.h"

namespace pourslide::problems {

const Problem& poj3414() {
    static const JugProblem problem({
        .id = "poj3414",
        .title = QT_TRANSLATE_NOOP("pourslide::Tr", "POJ 3414: either pot"),
        .words = {"POUR(1,2)", "POUR(2,1)", "FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)"},
        .reply = JugJudge::Reply::CountThenSteps,
        .wantsShortest = true,
        .limits = {.mostCapacity = 100, .leastTarget = 1, .casesPerInput = 1},
        .judgeLimits = judge_limits::poj,
    });
    return problem;
}

} // namespace pourslide::problems
