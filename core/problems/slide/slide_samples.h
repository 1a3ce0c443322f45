#pragma once

#include "core/judge/case.h"
#include "core/problems/slide/slide_case.h"
#include "core/random.h"

namespace pourslide {

/// A case as the judge might give it. The traps take turns, so that a few cases in a row have them all.
[[nodiscard]] std::string generateSlideCase(Random& random, int turn);
/// Cases with fewer moves, fewer lines or a plainer board, the simplest first.
[[nodiscard]] std::vector<std::string> simplerSlideCases(const SlideCase& item, const Source& source);

} // namespace pourslide
