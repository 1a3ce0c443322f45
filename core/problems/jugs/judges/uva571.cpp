#include "core/problems/jugs/jug_problem.h"

namespace pourslide::problems {

/// Also HDU 1415 and ZOJ 1005. The statement names both goal rules; its sample follows jug B.
const Problem& uva571() {
    static const JugProblem problem({
        .id = "uva571",
        .title = QT_TRANSLATE_NOOP("pourslide::Tr", "UVa 571: jug B"),
        .goal = jugs::Goal::JugB,
        .limits = {.leastTarget = 1, .isCoprimeAndRising = true},
    });
    return problem;
}

} // namespace pourslide::problems
