#include "core/problems/slide/judges/sorting_problem.h"

namespace pourslide::problems {

/// Any board, with any goal.
const Problem& board() {
    static const SortingProblem problem({
        .id = "board",
        .title = QT_TRANSLATE_NOOP("pourslide::Tr", "Board: blank last"),
    });
    return problem;
}

} // namespace pourslide::problems
