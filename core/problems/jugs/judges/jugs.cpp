#include "core/problems/jugs/judges/jug_problem.h"

namespace pourslide::problems {

const Problem& jugs() {
    static const JugProblem problem({
        .id = "jugs",
        .title = QT_TRANSLATE_NOOP("pourslide::Tr", "Jugs: target in either jug"),
        .isGeneral = true,
    });
    return problem;
}

} // namespace pourslide::problems
