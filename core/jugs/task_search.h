#pragma once

#include "core/jugs/outcome.h"
#include "core/progress.h"
#include "core/search/space.h"

namespace pourslide::jugs {

/// No search holds more, and fewer if they would not fit in 2 GB.
inline constexpr std::size_t mostSearchedStates = 50'000'000;

/// Breadth-first search for the fewest steps, or Dijkstra's for the least water. Nothing if it needs more
/// than `mostStates`, or more water than an `Amount` holds. Throws `Cancelled`.
[[nodiscard]] std::optional<Outcome> searchTask(const Task& task, std::size_t mostStates, Progress& progress);

/// The outcome if a closed form, an `UnsolvableReason` or a search of at most `mostStates` gives it.
[[nodiscard]] std::optional<Outcome> quickOutcomeOf(const Task& task,
                                                    std::size_t mostStates = search::statesInAMillisecond);

/// The amounts that can be measured in a task that has no solution. It is empty if they take long to find.
[[nodiscard]] Reach quickReachOf(const Task& task);

} // namespace pourslide::jugs
