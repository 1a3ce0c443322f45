#pragma once

#include "core/judge/input.h"
#include "core/problems/jugs/jug_judge.h"

namespace pourslide {

/// Judges jug answers by playing them.
[[nodiscard]] Report checkJugs(const JugJudge& judge, const Input& input, std::string_view output,
                               CheckOptions options, Progress& progress);

} // namespace pourslide
