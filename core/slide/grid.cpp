#include "core/slide/grid.h"

#include <algorithm>

namespace pourslide::slide {

int manhattanDistance(Cell from, Cell to, Shape shape) {
    return std::abs(shape.rowOf(from) - shape.rowOf(to)) +
           std::abs(shape.columnOf(from) - shape.columnOf(to));
}

std::string faceOf(Tile tile, Faces faces) {
    return faces == Faces::Numbers ? std::to_string(tile) : std::string(1, static_cast<char>(tile));
}

Grid::Grid(Shape shape, std::span<const Tile> tiles) : m_shape(shape) {
    std::ranges::copy(tiles, m_tiles.begin());
    m_blank = cellOf(0);
}

Grid::Grid(const Board& board) : m_shape{board.side(), board.side()}, m_blank(board.blank()) {
    std::ranges::copy(board.cells(), m_tiles.begin());
    m_tiles[m_blank] = 0;
}

Cell Grid::cellOf(Tile tile) const {
    return static_cast<Cell>(std::ranges::find(tiles(), tile) - tiles().begin());
}

std::size_t Grid::play(std::string_view letters) {
    std::size_t played = 0;
    for (; played < letters.size(); ++played) {
        const std::optional<Move> move = moveOf(letters[played]);
        const std::optional<Cell> next = move ? neighbour(m_blank, *move, m_shape) : std::nullopt;
        if (!next) {
            break;
        }
        swap(m_blank, *next);
    }
    return played;
}

void Grid::swap(Cell one, Cell other) {
    std::swap(m_tiles[one], m_tiles[other]);
    m_blank = m_blank == one ? other : m_blank == other ? one : m_blank;
}

std::optional<Board> judgeBoardOf(const Grid& grid) {
    std::string cells(grid.tiles().begin(), grid.tiles().end());
    cells[grid.blank()] = blankTile;
    return grid.shape().isSquare() ? Board::fromCells(cells) : std::nullopt;
}

std::optional<Tile> tileFor(const Grid& grid, Move move) {
    const std::optional<Cell> cell = neighbour(grid.blank(), move, grid.shape());
    return cell ? std::optional(grid.at(*cell)) : std::nullopt;
}

std::string movesThatPush(const Grid& grid, Cell cell) {
    const int down = grid.shape().rowOf(cell) - grid.shape().rowOf(grid.blank());
    const int right = grid.shape().columnOf(cell) - grid.shape().columnOf(grid.blank());
    const Move move = down < 0 ? Move::Above : down > 0 ? Move::Below : right < 0 ? Move::Left : Move::Right;
    return std::string(down != 0 && right != 0 ? 0 : std::abs(down + right), letterOf(move));
}

std::string undone(std::string_view letters) {
    std::string back(letters.rbegin(), letters.rend());
    for (char& letter : back) {
        letter = letterOf(opposite(*moveOf(letter)));
    }
    return back;
}

} // namespace pourslide::slide
