#pragma once

#include "core/slide/solver/solver.h"

namespace pourslide::slide {

/// `solve()` for a turned task of at most `maxCells` cells, with its tables. Reports no bound below theirs.
[[nodiscard]] Solution solveWithTables(const Task& task, const Estimator& estimator,
                                       const SolveOptions& options, const Progress& progress);

} // namespace pourslide::slide
