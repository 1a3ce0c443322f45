#pragma once

#include "core/slide/guide.h"
#include "core/slide/solver/estimator.h"
#include "core/slide/solver/limits.h"
#include "core/slide/sorting.h"
#include "core/team.h"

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

/// Gives the tables of a set, building them if need be. It may throw `Cancelled`.
using Estimators = std::function<std::shared_ptr<const Estimator>(TableSet, Progress&)>;

/// Up to 4x4, where every proof is within reach.
[[nodiscard]] constexpr bool isSmall(Shape shape) {
    return shape.rows <= 4 && shape.columns <= 4;
}

/// Sorts a board of any shape whose parity allows it. The time that tables take to build is not counted.
/// There is always a solution: cancelling only ends the search for a better one, unless it comes before the
/// first.
[[nodiscard]] Solution solve(const Task& task, const Estimators& estimators, const SolveOptions& options,
                             Progress& progress);

} // namespace pourslide::slide
