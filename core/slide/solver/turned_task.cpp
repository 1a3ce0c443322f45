#include "core/slide/solver/turned_task.h"

#include <algorithm>
#include <vector>

namespace pourslide::slide {

TurnedTask::TurnedTask(const Task& original) : m_task(original) {
    const Shape shape = original.shape();
    const int rowsBelow = shape.rows - 1 - shape.rowOf(original.goal.blank());
    const int columnsAfter = shape.columns - 1 - shape.columnOf(original.goal.blank());
    const bool flipsRows = 2 * rowsBelow > shape.rows - 1;
    const bool flipsColumns = 2 * columnsAfter > shape.columns - 1;
    const bool transposes = shape.isSquare() ? std::min(rowsBelow, shape.rows - 1 - rowsBelow) >
                                                   std::min(columnsAfter, shape.columns - 1 - columnsAfter)
                                             : shape.rows > shape.columns;
    const Shape turned = transposes ? Shape{shape.columns, shape.rows} : shape;
    const auto turnedCell = [&](Cell cell) {
        const int row = flipsRows ? shape.rows - 1 - shape.rowOf(cell) : shape.rowOf(cell);
        const int column = flipsColumns ? shape.columns - 1 - shape.columnOf(cell) : shape.columnOf(cell);
        return transposes ? column * turned.columns + row : row * turned.columns + column;
    };
    const auto turnedGrid = [&](const Grid& grid) {
        std::vector<Tile> tiles(shape.cellCount());
        for (Cell cell = 0; cell < shape.cellCount(); ++cell) {
            tiles[turnedCell(cell)] =
                cell == grid.blank() ? 0
                                     : static_cast<Tile>(turnedCell(original.goal.cellOf(grid.at(cell))) + 1);
        }
        return Grid(turned, tiles);
    };
    m_task = {turnedGrid(original.start), turnedGrid(original.goal)};
    for (Move& move : m_moves) {
        const bool isVertical = move == Move::Above || move == Move::Below;
        move = (isVertical ? flipsRows : flipsColumns) ? opposite(move) : move;
        move = transposes ? static_cast<Move>(static_cast<unsigned>(move) ^ 2U) : move;
    }
}

std::string TurnedTask::fromOriginal(std::string letters) const {
    for (char& letter : letters) {
        letter = letterOf(m_moves[static_cast<std::size_t>(*moveOf(letter))]);
    }
    return letters;
}

std::string TurnedTask::toOriginal(std::string letters) const {
    for (char& letter : letters) {
        letter = letterOf(allMoves[std::ranges::find(m_moves, *moveOf(letter)) - m_moves.begin()]);
    }
    return letters;
}

} // namespace pourslide::slide
