#include "core/problems/slide/judges/sorting_problem.h"

namespace pourslide::problems {

/// The problem `board` under `--goal snail`.
const Problem& boardsnail() {
    static const SortingProblem problem({
        .id = "board",
        .title = QT_TRANSLATE_NOOP("pourslide::Tr", "Board: snail"),
        .rules = {.standardGoal = slide::StandardGoal::Snail},
    });
    return problem;
}

} // namespace pourslide::problems
