#pragma once

#include "core/judge/checker.h"
#include "core/problems/jugs/jug_judge.h"

namespace pourslide {

/// Judges answers that are a line of numbers each.
[[nodiscard]] Report checkCounts(const JugJudge& judge, const Input& input, std::string_view output,
                                 CheckOptions options, Progress& progress);

} // namespace pourslide
