#pragma once

#include "../random.h"
#include "board.h"

/// Sorting a board: its tiles in the order of their character codes, and the blank last.
namespace pourslide::slide {

/// A tile that stands on the board more than once. Such a board has no one sorted order.
[[nodiscard]] std::optional<char> repeatedTile(const Board& board);

[[nodiscard]] bool isSorted(const Board& board);
/// The letters from A in order.
[[nodiscard]] Board sortedBoard(int side);
/// The same board with its tiles renamed A, B, C and so on, in their order.
[[nodiscard]] Board relabelled(const Board& board);

/// What no move can change. A move along a row keeps the order of the tiles. A move along a column takes one
/// tile past side - 1 others: an even number on an odd side, and on an even side an odd number, but then the
/// blank changes its row too.
struct Parity {
    int inversions = 0; ///< Pairs of tiles that are out of order, reading row by row.
    int blankRows =
        0; ///< How far the blank is above the last row; 0 on an odd side, where it does not count.

    [[nodiscard]] bool allowsSorting() const { return (inversions + blankRows) % 2 == 0; }
};

/// For a board without repeated tiles.
[[nodiscard]] Parity parityOf(const Board& board);

/// Whether no tile is repeated, and the parity allows it.
[[nodiscard]] bool canBeSorted(const Board& board);

/// Every board of this side that can be sorted is equally likely.
[[nodiscard]] Board scrambledBoard(int side, Seed seed);

} // namespace pourslide::slide
