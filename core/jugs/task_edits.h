#pragma once

#include "core/jugs/task.h"

namespace pourslide::jugs {

// Changes that someone makes to a task one at a time. Each keeps the rest of it sensible.

/// An empty one. A third is as large as the first two together, as in the classic puzzles.
void addJug(Task& task);
void removeJug(Task& task);

/// A jug that started full still does.
void setCapacity(Task& task, Jug jug, Amount capacity);

/// Without a tap there must be water, so the largest jug is filled if all are empty.
void setTap(Task& task, bool hasTap);

/// Each replaces the other kind of goal.
void setTarget(Task& task, Amount target);
void setGoal(Task& task, Jug jug, std::optional<Amount> goal);

/// With no jug starting over its brim.
[[nodiscard]] Task withinCapacity(Task task);

} // namespace pourslide::jugs
