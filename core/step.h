#pragma once

#include <cstdint>

namespace pourslide {

/// A place on a timeline, or a number of steps. Step 0 is the start; step k is the state after k steps.
using Step = std::int64_t;

} // namespace pourslide
