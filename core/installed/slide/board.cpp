#include "core/installed/slide/board.h"

#include "core/slide/grid.h"

#include <algorithm>

namespace pourslide::slide {

std::optional<Board> Board::fromCells(std::string_view cells) {
    const std::optional<Grid> grid = gridOfCells(cells);
    if (!grid) {
        return std::nullopt;
    }
    Board board;
    std::ranges::copy(cells, board.m_cells.begin());
    board.m_side = static_cast<std::uint8_t>(grid->shape().rows);
    board.m_blank = static_cast<std::uint8_t>(grid->blank());
    return board;
}

std::size_t Board::play(std::string_view letters) {
    Grid grid = *gridOfCells(cells());
    const std::size_t played = grid.play(letters);
    *this = *fromCells(cellsOf(grid));
    return played;
}

std::optional<Board> moved(Board board, Move move) {
    const char letter = letterOf(move);
    return board.play({&letter, 1}) == 1 ? std::optional(board) : std::nullopt;
}

std::string movesThatPush(const Board& board, Cell cell) {
    return movesThatPush(*gridOfCells(board.cells()), cell);
}

Board atJudgeSize(const Board& board) {
    return *Board::fromCells(cellsOf(atJudgeSize(*gridOfCells(board.cells()))));
}

} // namespace pourslide::slide
