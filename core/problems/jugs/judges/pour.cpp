#include "core/problems/jugs/judges/jug_problem.h"

namespace pourslide::problems {

/// Any jugs, from any start, to any goal.
const Problem& pour() {
    static const JugProblem problem({
        .id = "pour",
        .title = QT_TRANSLATE_NOOP("pourslide::Tr", "Any jugs: fewest steps"),
        .isGeneral = true,
        .form = JugJudge::Form::Arrow,
        .limits = {.mostCapacity = 30},
    });
    return problem;
}

} // namespace pourslide::problems
