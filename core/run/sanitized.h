#pragma once

#include "core/run/program.h"

namespace pourslide {

/// The same program with checks of its memory accesses, built once. Nothing unless it is C or C++ and the
/// compiler has such checks. Throws `Cancelled`.
[[nodiscard]] std::optional<Program> sanitizedOf(const Program& program, const Progress& progress);

} // namespace pourslide
