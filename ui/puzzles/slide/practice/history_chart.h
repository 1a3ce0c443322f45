#pragma once

#include "ui/puzzles/slide/practice/statistics.h"
#include "ui/scenes/canvas.h"

namespace pourslide {

/// Plots the time of each ranked game as a dot, and the two averages as lines. `marked` is the index of a
/// game.
void paintHistoryChart(const Canvas& canvas, const Statistics& statistics, std::optional<qsizetype> marked);

} // namespace pourslide
