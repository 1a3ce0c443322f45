#pragma once

#include "core/slide/move.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// The rules of the sliding puzzle.
namespace pourslide::slide {

/// The cell next to `cell` on a board of `side` by `side`, or nothing at the frame.
[[nodiscard]] constexpr std::optional<Cell> neighbour(Cell cell, Move move, int side) {
    const int row = cell / side + (move == Move::Below ? 1 : 0) - (move == Move::Above ? 1 : 0);
    const int column = cell % side + (move == Move::Right ? 1 : 0) - (move == Move::Left ? 1 : 0);
    if (row < 0 || row >= side || column < 0 || column >= side) {
        return std::nullopt;
    }
    return row * side + column;
}

/// A square of tiles with exactly one blank. A tile is one character, and tiles may repeat.
class Board {
public:
    /// The board with these cells, row by row: 9, 16 or 25 of them, one a space. Otherwise nothing.
    [[nodiscard]] static std::optional<Board> fromCells(std::string_view cells);

    [[nodiscard]] int side() const { return m_side; }
    [[nodiscard]] int cellCount() const { return m_side * m_side; }
    [[nodiscard]] Cell blank() const { return m_blank; }
    [[nodiscard]] char at(Cell cell) const { return m_cells[cell]; }
    [[nodiscard]] std::string_view cells() const {
        return {m_cells.data(), static_cast<std::size_t>(cellCount())};
    }
    [[nodiscard]] std::string_view row(int row) const {
        return cells().substr(static_cast<std::size_t>(row) * m_side, m_side);
    }

    /// Plays move letters up to the first that is no move or would leave the board.
    /// Returns how many it played.
    std::size_t play(std::string_view letters);

    bool operator==(const Board&) const = default;

private:
    Board() = default;

    std::array<char, maxCells> m_cells{};
    std::uint8_t m_side = 0;
    std::uint8_t m_blank = 0;
};

/// The board after `move`, or nothing if no tile lies on that side of the blank.
[[nodiscard]] std::optional<Board> moved(Board board, Move move);

/// The moves that slide the tile on `cell`, and those between it and the blank, one cell towards the blank.
/// None unless the tile is in the blank's row or column.
[[nodiscard]] std::string movesThatPush(const Board& board, Cell cell);

/// The board in the lower right corner of one of the judge's size, filled up with X.
[[nodiscard]] Board atJudgeSize(const Board& board);

} // namespace pourslide::slide
