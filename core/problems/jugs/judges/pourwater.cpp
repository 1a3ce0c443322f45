#include "core/problems/jugs/judges/jug_problem.h"

namespace pourslide::problems {

/// The same under `--cost water`.
const Problem& pourwater() {
    static const JugProblem problem({
        .id = "pour",
        .title = QT_TRANSLATE_NOOP("pourslide::Tr", "Any jugs: least water"),
        .isGeneral = true,
        .form = JugJudge::Form::Arrow,
        .cost = jugs::Cost::Water,
        .limits = {.mostCapacity = 30},
    });
    return problem;
}

} // namespace pourslide::problems
