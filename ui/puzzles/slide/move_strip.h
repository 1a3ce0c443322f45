#pragma once

#include "core/slide/replay.h"
#include "ui/scenes/canvas.h"

namespace pourslide {

/// A move letter as it is shown: "?" for a character outside printable ASCII.
[[nodiscard]] QString shownLetter(char letter);

/// Paints the move string, with a marker that has come `slid` of the way from the step before to `step`.
/// A string too long for the canvas scrolls.
void paintMoveStrip(const Canvas& canvas, const slide::Replay& replay, Step step, double slid);

} // namespace pourslide
