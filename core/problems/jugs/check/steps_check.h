#pragma once

#include "core/judge/checker.h"
#include "core/problems/jugs/jug_judge.h"

namespace pourslide {

/// Judges jug answers by playing them.
[[nodiscard]] Report checkSteps(const JugJudge& judge, const Input& input, std::string_view output,
                                CheckOptions options, Progress& progress);

} // namespace pourslide
