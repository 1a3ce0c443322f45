#pragma once

#include "core/slide/grid.h"

#include <charconv>
#include <cstring>
#include <string>

/// The lines that the judge of UVa 227 reads and writes.
namespace pourslide::uva227_format {

inline constexpr std::string_view noConfiguration = "This puzzle has no final configuration.";

/// "Puzzle #1:"
[[nodiscard]] inline std::string heading(std::int64_t number) {
    std::array<char, 32> text{"Puzzle #"};
    char* end = std::to_chars(text.data() + std::strlen(text.data()), &text.back(), number).ptr;
    *end = ':';
    return {text.data(), end + 1};
}

/// A row of the output, with a space between cells.
[[nodiscard]] inline std::string spacedRow(const slide::Grid& board, int row) {
    std::string text;
    for (const char cell :
         slide::cellsOf(board).substr(std::size_t{slide::judgeSide} * row, slide::judgeSide)) {
        text.append(text.empty() ? "" : " ").push_back(cell);
    }
    return text;
}

/// A case of the input: the rows, the moves and the closing 0.
[[nodiscard]] inline std::string inputCase(const slide::Grid& board, std::string_view moves) {
    const std::string cells = slide::cellsOf(board);
    std::string text;
    for (std::size_t first = 0; first < cells.size(); first += slide::judgeSide) {
        text.append(cells, first, slide::judgeSide).append("\n");
    }
    return text.append(moves).append("0\n");
}

} // namespace pourslide::uva227_format
