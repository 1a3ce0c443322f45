#pragma once

#include "ui/puzzles/slide/board_scene.h"

namespace pourslide {

/// A move letter as it is shown: "?" for a character outside printable ASCII.
[[nodiscard]] QString shownLetter(char letter);

/// Paints the move string, with a marker that has come `slid` of the way from the step before to the shot's.
/// A string too long for the canvas scrolls.
void paintMoveStrip(const Canvas& canvas, const BoardShot& shot, double slid);

} // namespace pourslide
