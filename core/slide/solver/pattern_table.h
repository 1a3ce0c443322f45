#pragma once

#include "core/platform/memory.h"

#include "core/slide/solver/occupancy.h"

#include <bit>
#include <functional>

namespace pourslide::slide {

/// A few tiles, known by their goal cells, on a board whose other tiles move for free.
struct Pattern {
    Shape shape;
    CellMask goal = 0;
    CellMask goalRegion = 0; ///< The region around `goal` that the blank must end in.

    /// Whether its table has only the entries that can occur, because the others would not fit in memory.
    [[nodiscard]] bool isRanked() const { return std::popcount(goal) > 6; }
    [[nodiscard]] std::size_t entryCount() const;
    auto operator<=>(const Pattern&) const = default;
};

/// The fewest moves of a pattern's own tiles that bring them home, for every way they can stand. Only those
/// moves count, so the tables of patterns that share no tile add up to a lower bound (Korf and Felner, 2002).
///
/// The index is the tiles' cells as the digits of a number in base `cells`, the tile with the first goal cell
/// lowest. Half of such numbers have two tiles on one cell and go unused, but a move changes one digit, which
/// is one addition. The table of a ranked pattern is indexed by `rankOf()` that number instead.
///
/// A count has the parity of the Manhattan distance and is no smaller, so an entry holds the excess over it,
/// halved. It also depends on the region that the blank is in (Clausecker's zero-aware tables): the low four
/// bits are for the largest region, and the high four are the least over all others.
struct PatternTable {
    Pattern pattern;
    platform::LargeArray<std::uint8_t> entries;
};

/// Numbers the ways to put `Tiles` tiles on 16 cells, with no gaps. Each counts among the cells that the
/// tiles with higher digits in `index` have left free.
template <unsigned Tiles>
[[nodiscard]] std::uint32_t rankOf(std::uint32_t index) {
    std::uint32_t rank = 0;
    CellMask free = ~CellMask{0};
#pragma GCC unroll 8
    for (unsigned placed = 0; placed < Tiles; ++placed) {
        const CellMask cell = maskOf(static_cast<Cell>(index >> 4 * (Tiles - 1 - placed) & 15U));
        rank = rank * (16 - placed) + std::popcount(free & (cell - 1));
        free ^= cell;
    }
    return rank;
}

/// Where the entry for `index` is in the table of a pattern with this many tiles.
[[nodiscard]] inline std::uint32_t placeInTable(std::uint32_t index, int tiles) {
    return tiles <= 6 ? index : tiles == 7 ? rankOf<7>(index) : rankOf<8>(index);
}

/// `report` gets the share that is done, on the calling thread, and may throw to stop the work.
[[nodiscard]] PatternTable buildTable(const Pattern& pattern, int threads,
                                      const std::function<void(double)>& report);

} // namespace pourslide::slide
