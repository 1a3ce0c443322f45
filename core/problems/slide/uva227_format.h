#pragma once

#include "core/slide/board.h"

#include <string>

/// The lines that the judge of UVa 227 reads and writes.
namespace pourslide::uva227_format {

inline constexpr std::string_view noConfiguration = "This puzzle has no final configuration.";

/// "Puzzle #1:"
[[nodiscard]] inline std::string heading(std::int64_t number) {
    return "Puzzle #" + std::to_string(number) + ':';
}

/// A row of the output, with a space between cells.
[[nodiscard]] inline std::string spacedRow(const slide::Board& board, int row) {
    std::string text(2 * board.side() - 1, ' ');
    for (int column = 0; column < board.side(); ++column) {
        text[2 * static_cast<std::size_t>(column)] = board.at(row * board.side() + column);
    }
    return text;
}

/// A case of the input: the rows, the moves and the closing 0.
[[nodiscard]] inline std::string inputCase(const slide::Board& board, std::string_view moves) {
    std::string text;
    for (int row = 0; row < board.side(); ++row) {
        text.append(board.row(row)).append("\n");
    }
    return text.append(moves).append("0\n");
}

} // namespace pourslide::uva227_format
