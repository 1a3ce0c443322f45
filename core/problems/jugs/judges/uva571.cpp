#include "core/problems/jugs/judges/jug_problem.h"

namespace pourslide::problems {

/// Also HDU 1415 and ZOJ 1005. The statement allows either jug, and its sample ends in jug B.
const Problem& uva571() {
    static const JugProblem problem({
        .id = "uva571",
        .title = QT_TRANSLATE_NOOP("pourslide::Tr", "UVa 571: jug B"),
        .targetJug = jugs::Jug::B,
        .acceptsEitherJug = true,
        .limits = {.leastTarget = 1, .isCoprimeAndRising = true},
        .judgeLimits = judge_limits::uva,
    });
    return problem;
}

} // namespace pourslide::problems
