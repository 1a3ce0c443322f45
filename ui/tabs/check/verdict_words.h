#pragma once

#include "core/judge/report.h"
#include "ui/look/theme.h"

namespace pourslide {

[[nodiscard]] Tone toneOf(Verdict verdict);
/// "Wrong Answer"
[[nodiscard]] QString nameOf(Verdict verdict);

} // namespace pourslide
