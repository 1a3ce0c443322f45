#pragma once

#include "core/slide/guide.h"
#include "core/slide/sorting.h"

namespace pourslide::slide {

/// Whether a board has so few states, at most 181,440, that one search from the goal answers them all.
[[nodiscard]] constexpr bool canBeSwept(Shape shape) {
    return shape.cellCount() <= 9;
}

/// A shortest solution of such a board, which must be one that can be sorted. The first call for a shape and
/// a place of the goal's blank takes a few milliseconds, and each later one about a microsecond.
[[nodiscard]] Solution solveBySweep(const Task& task);

} // namespace pourslide::slide
