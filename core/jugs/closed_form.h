#pragma once

#include "core/jugs/outcome.h"

namespace pourslide::jugs {

/// What `searchTask()` would find, by arithmetic, for two empty jugs with a tap and the fewest steps. Nothing
/// for any other task.
[[nodiscard]] std::optional<Outcome> closedFormOf(const Task& task);

} // namespace pourslide::jugs
