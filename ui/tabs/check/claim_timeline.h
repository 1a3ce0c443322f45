#pragma once

#include "core/judge/run/trial.h"
#include "ui/timelines/timeline.h"

namespace pourslide {

/// Plays a case as the program answered it: its own jug steps up to where they fail, or the board's moves
/// with the cells that it got wrong marked at the end.
[[nodiscard]] SharedTimeline claimTimeline(const Trial& trial, CaseIndex index);

[[nodiscard]] Tone toneOf(Verdict verdict);
/// "Wrong Answer"
[[nodiscard]] QString nameOf(Verdict verdict);

} // namespace pourslide
