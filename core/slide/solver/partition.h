#pragma once

#include "core/slide/solver/pattern_table.h"

namespace pourslide::slide {

/// The sets of tables that there are. Each belongs to one size of board.
enum class TableSet { Three, Four, FiveSmall, FiveLarge };

[[nodiscard]] int sideOf(TableSet set);
/// The set that is quick to build.
[[nodiscard]] TableSet smallSetFor(int side);

/// A group of tiles, and how to turn the board so that they are the tiles of a pattern. Groups of the same
/// shape share one table that way.
struct View {
    CellMask tiles = 0; ///< By their goal cells.
    Pattern pattern;
    std::array<Cell, maxCells> turned{};
};

/// The groups of a set's partition of the tiles, followed by those of its mirror image in the main diagonal.
[[nodiscard]] std::vector<View> viewsOf(TableSet set);
/// The tables that those need.
[[nodiscard]] std::vector<Pattern> patternsOf(TableSet set);

} // namespace pourslide::slide
