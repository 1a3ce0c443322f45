#pragma once

#include "core/problems/slide/read/board_pieces.h"

namespace pourslide {

/// Finds the cells and the rows in a part of one line. `span` takes in the white space at the line's ends,
/// where a tab stands for an empty cell.
[[nodiscard]] Piece readCells(const Source& source, Span span);

/// The character at `offset`, with lines that draw a box as "|" and "-".
[[nodiscard]] char boardCharacterAt(const Source& source, Offset offset);

} // namespace pourslide
