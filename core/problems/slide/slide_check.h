#pragma once

#include "core/judge/input.h"

namespace pourslide {

[[nodiscard]] Report checkSlides(const Input& input, std::string_view output, CheckOptions options,
                                 Progress& progress);

} // namespace pourslide
