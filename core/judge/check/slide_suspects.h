#pragma once

#include "core/judge/check/slide_answer.h"
#include "core/judge/input.h"

namespace pourslide {

/// The right result of a case.
[[nodiscard]] SlideResult resultOf(const slide::Replay& replay);

/// Plays the input as programs with each known misunderstanding would, and returns those that give just
/// what the program gave. `given` has an entry for each case: nothing where no result could be read.
[[nodiscard]] Mistakes slideMistakes(const Input& input, const std::vector<std::optional<SlideResult>>& given,
                                     Progress& progress);

} // namespace pourslide
