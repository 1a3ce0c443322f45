#pragma once

#include "core/slide/guide.h"
#include "core/slide/solver/limits.h"
#include "core/slide/sorting.h"

namespace pourslide::slide {

/// IDA* with the Manhattan distance, which needs no tables and takes any size. It finds the shortest solution
/// of a board that is a few dozen moves from its goal, and for any other it raises the lower bound a little.
///
/// Runs the round that the bound of `best` is due, and returns the better solution or bound. Nothing if the
/// limits, or `mostNodes`, end it first.
[[nodiscard]] std::optional<Solution> deepen(const Task& task, const Solution& best, std::uint64_t mostNodes,
                                             const Limits& limits);

} // namespace pourslide::slide
