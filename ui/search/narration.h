#pragma once

#include "core/search/pacing.h"
#include "ui/scenes/timeline.h"
#include "ui/search/search_shot.h"

namespace pourslide {

/// The words for the last event of a shot.
[[nodiscard]] StepText narrate(const SearchShot& shot);
/// The words for a step of many events, which began just after `before`.
[[nodiscard]] StepText narrate(const SearchShot& shot, const search::Snapshot& before, search::Grain grain);

/// The current state and the first of the frontier, for a screen reader.
[[nodiscard]] QString describeSearch(const SearchShot& shot);
/// Where an entry came from.
[[nodiscard]] QString describeEntry(const SearchShot& shot, search::EntryId id);

} // namespace pourslide
