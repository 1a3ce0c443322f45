#include "core/problems/slide/judges/sorting_problem.h"

namespace pourslide::problems {

/// The same under `--goal first`.
const Problem& boardfirst() {
    static const SortingProblem problem({
        .id = "board",
        .title = QT_TRANSLATE_NOOP("pourslide::Tr", "Board: blank first"),
        .rules = {.standardGoal = slide::StandardGoal::BlankFirst},
    });
    return problem;
}

} // namespace pourslide::problems
