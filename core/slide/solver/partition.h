#pragma once

#include "core/slide/solver/pattern_table.h"

namespace pourslide::slide {

/// The tables for one shape of at most `maxCells` cells, and one cell for the goal's blank.
struct TableSet {
    Shape shape;
    Cell blank = 0;
    bool isLarge = false;

    auto operator<=>(const TableSet&) const = default;
};

/// The set that is quick to build, for a goal with the blank last.
[[nodiscard]] constexpr TableSet usualSet(Shape shape) {
    return {shape, shape.cellCount() - 1};
}

/// The sets that are built only on request.
inline constexpr TableSet largeSet4x4{{4, 4}, 15, true};
inline constexpr TableSet largeSet5x5{{judgeSide, judgeSide}, maxCells - 1, true};

/// A group of tiles, and how to turn the board so that they are the tiles of a pattern. Groups of the same
/// shape share one table that way.
struct TileGroup {
    CellMask tiles = 0; ///< By their goal cells.
    Pattern pattern;
    std::array<Cell, maxCells> turned{};
};

/// The groups of a set's partition of the tiles, followed by as many of a second one, which runs the other
/// way.
[[nodiscard]] std::vector<TileGroup> tileGroupsOf(TableSet set);
/// The tables that those need.
[[nodiscard]] std::vector<Pattern> patternsOf(TableSet set);

} // namespace pourslide::slide
