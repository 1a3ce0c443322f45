#pragma once

#include "core/problems/slide/read/board_pieces.h"

namespace pourslide {

/// A line with more cells than this is no board, however many more there are.
inline constexpr int mostCellsRead = 1024;

struct CellsRead {
    Piece piece;
    Offset end = 0; ///< Where an arrow, a label or a second board starts, or else the end of the span.
    bool isBeforeGoal = false; ///< A second board starts there.
};

/// Finds the cells and the rows at the start of `span`, which must not start with an arrow or a label. It
/// takes in the white space at the line's ends, where a tab stands for an empty cell.
[[nodiscard]] CellsRead readCells(const Source& source, Span span);

} // namespace pourslide
