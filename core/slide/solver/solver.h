#pragma once

#include "core/slide/guide.h"
#include "core/slide/solver/estimator.h"
#include "core/slide/solver/limits.h"
#include "core/slide/solver/team.h"

#include <string>

namespace pourslide::slide {

struct SolveOptions {
    std::optional<Seconds> time = Seconds(1); ///< Nothing: until the solution is proven shortest.
    int threads = coreCount();
    /// Called on the solver's thread with the first solution, and whenever it or the bound improves.
    std::function<void(const Solution&)> onImproved;
    /// A solution that is already known, to beat.
    std::optional<Solution> known;
};

/// Sorts a board whose parity allows it, with tables for its size. There is always a solution: cancelling
/// only ends the search for a better one.
[[nodiscard]] Solution solve(const Board& board, const Estimator& estimator, const SolveOptions& options,
                             Progress& progress);

} // namespace pourslide::slide
