#pragma once

#include "core/input/problem.h"

namespace pourslide {

/// How much the start of a text looks like boards to sort.
[[nodiscard]] Recognition recognizeBoards(const Source& source);

} // namespace pourslide
