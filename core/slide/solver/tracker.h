#pragma once

#include "core/slide/sorting.h"

#include <cstdlib>
#include <vector>

namespace pourslide::slide {

/// A board as a beam without tables keeps it, with what a move changes ready to be updated.
template <std::size_t Cells>
struct Tracked {
    std::uint64_t hash;
    std::int16_t distance;  ///< Manhattan.
    std::int16_t conflicts; ///< Pairs of tiles in their goal's row or column, in the wrong order.
    std::uint8_t blank;
    std::uint8_t moves; ///< Bit m is set if move m is legal and does not undo the last one.
    std::array<std::uint8_t, Cells> homes; ///< For each cell, the goal cell of its tile.
};

/// Makes moves on such boards, whose goal has the blank last.
class Tracker {
public:
    /// What a move does.
    struct Change {
        Cell from = 0;
        Cell home = 0;
        int distance = 0;
        int conflicts = 0;
    };

    /// Only the lower right part of `shape` that is as large as `open` can move.
    Tracker(Shape shape, Shape open);

    [[nodiscard]] int cellCount() const { return m_shape.cellCount(); }

    /// A bit for each move that is legal with the blank on `cell`.
    [[nodiscard]] std::uint8_t movesAt(Cell cell) const { return m_cells[cell].moves; }

    /// For a task of the open shape.
    template <std::size_t Cells>
    [[nodiscard]] Tracked<Cells> track(const Task& task) const {
        Tracked<Cells> board{};
        for (Cell cell = 0; cell < cellCount(); ++cell) {
            board.homes[cell] = static_cast<std::uint8_t>(cell);
        }
        for (Cell cell = 0; cell < task.shape().cellCount(); ++cell) {
            board.homes[placed(cell)] =
                static_cast<std::uint8_t>(placed(task.goal.cellOf(task.start.at(cell))));
        }
        board.blank = static_cast<std::uint8_t>(placed(task.start.blank()));
        board.moves = m_cells[board.blank].moves;
        int pairs = 0;
        for (Cell cell = 0; cell < cellCount(); ++cell) {
            const Cell home = board.homes[cell];
            for (const std::size_t axis : {0U, 1U}) {
                const bool isInLine = m_cells[cell].lines[axis] == m_cells[home].lines[axis];
                pairs += cell != board.blank && isInLine ? conflictsOf(board, home, cell, axis) : 0;
            }
        }
        board.distance = static_cast<std::int16_t>(manhattanDistance(task));
        board.conflicts = static_cast<std::int16_t>(pairs / 2);
        return board;
    }

    /// For a move whose `conflicts` are known.
    template <std::size_t Cells>
    [[nodiscard]] Change changeOf(const Tracked<Cells>& board, unsigned move, int conflicts) const {
        const Cell from = board.blank + m_steps[move];
        const Cell home = board.homes[from];
        const int line = m_cells[home].lines[axisOf(move)];
        return {from, home,
                std::abs(m_cells[board.blank].lines[axisOf(move)] - line) -
                    std::abs(m_cells[from].lines[axisOf(move)] - line),
                conflicts};
    }

    template <std::size_t Cells>
    [[nodiscard]] Change changeOf(const Tracked<Cells>& board, unsigned move) const {
        Change change = changeOf(board, move, 0);
        change.conflicts = touchesItsLine(board, move, change) ? conflictsAddedBy(board, move, change) : 0;
        return change;
    }

    /// Whether the tile enters or leaves the row or column of its goal. Only then can conflicts change.
    template <std::size_t Cells>
    [[nodiscard]] bool touchesItsLine(const Tracked<Cells>& board, unsigned move,
                                      const Change& change) const {
        const int line = m_cells[change.home].lines[axisOf(move)];
        return (m_cells[change.from].lines[axisOf(move)] - line) *
                   (m_cells[board.blank].lines[axisOf(move)] - line) ==
               0;
    }

    /// For such a move.
    template <std::size_t Cells>
    [[nodiscard]] int conflictsAddedBy(const Tracked<Cells>& board, unsigned move,
                                       const Change& change) const {
        return -change.distance * conflictsOf(board, change.home, change.from, axisOf(move));
    }

    template <std::size_t Cells>
    void play(const Tracked<Cells>& parent, unsigned move, const Change& change,
              Tracked<Cells>& child) const {
        child = parent;
        std::swap(child.homes[parent.blank], child.homes[change.from]);
        child.hash ^= m_keys[(change.home * cellCount()) + change.from] ^
                      m_keys[(change.home * cellCount()) + parent.blank];
        child.distance = static_cast<std::int16_t>(parent.distance + change.distance);
        child.conflicts = static_cast<std::int16_t>(parent.conflicts + change.conflicts);
        child.blank = static_cast<std::uint8_t>(change.from);
        child.moves = m_cells[change.from].moves & ~(1U << (move ^ 1U)) & 0xFU;
    }

private:
    struct CellFacts {
        std::array<std::uint8_t, 2> lines{}; ///< Its row and its column.
        std::uint8_t moves = 0;
    };

    /// A move up or down changes the tile's row.
    [[nodiscard]] static std::size_t axisOf(unsigned move) { return move / 2; }

    [[nodiscard]] Cell placed(Cell open) const {
        return ((m_open.rowOf(open) + m_shape.rows - m_open.rows) * m_shape.columns) + m_open.columnOf(open) +
               m_shape.columns - m_open.columns;
    }

    /// With the others of its goal's row or column, if it stood there level with `cell`.
    template <std::size_t Cells>
    [[nodiscard]] int conflictsOf(const Tracked<Cells>& board, Cell home, Cell cell, std::size_t axis) const {
        const int line = m_cells[home].lines[axis];
        const int place = m_cells[cell].lines[1 - axis];
        const int stride = m_strides[axis];
        int count = 0;
        for (int other = 0, at = line * m_strides[1 - axis]; other < m_lengths[axis]; ++other, at += stride) {
            const Cell itsHome = board.homes[at];
            count += static_cast<int>(m_cells[itsHome].lines[axis] == line) &
                     static_cast<int>(at != board.blank) &
                     static_cast<int>((other - place) * (itsHome - home) < 0);
        }
        return count;
    }

    Shape m_shape;
    Shape m_open;
    std::array<int, allMoves.size()> m_steps;
    std::array<int, 2> m_strides{1, m_shape.columns};            ///< Along a row, and along a column.
    std::array<int, 2> m_lengths{m_shape.columns, m_shape.rows}; ///< Of a row, and of a column.
    std::array<CellFacts, mostCells> m_cells{};
    std::vector<std::uint64_t> m_keys; ///< For the hash, by a tile's home and its cell.
};

} // namespace pourslide::slide
