#pragma once

#include "core/jugs/outcome.h"

namespace pourslide::jugs {

/// Finds by arithmetic the solution that `searchTask()` would find, for two jugs with a tap and the fewest
/// steps. The start must be a state that can be reached from two empty jugs. Returns nothing for any other
/// task.
[[nodiscard]] std::optional<Outcome> closedFormOf(const Task& task);

/// The amounts that can be measured, for the tasks that have a closed form.
[[nodiscard]] std::optional<Reach> closedFormReachOf(const Task& task);

} // namespace pourslide::jugs
