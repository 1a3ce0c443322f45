#include "core/slide/solver/row_by_row.h"

#include <algorithm>
#include <bitset>
#include <functional>
#include <vector>

namespace pourslide::slide {

namespace {

using Cells = std::bitset<mostCells>;

/// Where the blank and up to two tiles are. All other tiles count as alike.
using Places = std::array<Cell, 3>;

/// Moves single tiles home by breadth-first search, and keeps those that are home out of it.
class Sorter {
public:
    explicit Sorter(const Task& task)
        : m_board(task.start), m_goal(task.goal), m_shape(task.shape()), m_left(m_shape) {
        for (Cell cell = 0; cell < m_shape.cellCount(); ++cell) {
            m_free.set(cell);
            for (const Move move : allMoves) {
                m_neighbours[cell][static_cast<std::size_t>(move)] =
                    neighbour(cell, move, m_shape).value_or(cell);
            }
        }
    }

    [[nodiscard]] Shape left() const { return m_left; }
    [[nodiscard]] const std::string& letters() const { return m_letters; }

    void sortLongerSide() {
        const bool isRow = m_left.rows >= m_left.columns;
        const int length = isRow ? m_left.columns : m_left.rows;
        // `depth` counts away from the line.
        const auto cellAt = [&](int place, int depth) {
            return isRow ? cellLeft(depth, place) : cellLeft(place, depth);
        };
        for (int place = 0; place + 2 < length; ++place) {
            const Cell home = cellAt(place, 0);
            bring({m_goal.at(home)}, m_free, [&](Places places) { return places[1] == home; });
            m_free.reset(home);
        }
        // The last two go in together. In a corner of three cells by two, they can be turned any way.
        const Cell first = cellAt(length - 2, 0);
        const Cell last = cellAt(length - 1, 0);
        Cells corner;
        for (int depth = 0; depth < 3; ++depth) {
            corner.set(cellAt(length - 2, depth)).set(cellAt(length - 1, depth));
        }
        if (m_board.at(first) != m_goal.at(first) || m_board.at(last) != m_goal.at(last)) {
            Cells free = m_free;
            bring({m_goal.at(first)}, free,
                  [&](Places places) { return places[1] == first || places[1] == last; });
            free.reset(m_board.cellOf(m_goal.at(first)));
            bring({m_goal.at(last)}, free,
                  [&](Places places) { return corner[places[0]] && corner[places[1]]; });
            bring({m_goal.at(first), m_goal.at(last)}, corner,
                  [&](Places places) { return places[1] == first && places[2] == last; });
        }
        m_free.reset(first).reset(last);
        --(isRow ? m_left.rows : m_left.columns);
    }

    [[nodiscard]] Task rest() const {
        std::vector<Tile> start;
        std::vector<Tile> goal;
        for (Cell cell = 0; cell < m_left.cellCount(); ++cell) {
            start.push_back(m_board.at(cellLeft(m_left.rowOf(cell), m_left.columnOf(cell))));
            goal.push_back(m_goal.at(cellLeft(m_left.rowOf(cell), m_left.columnOf(cell))));
        }
        return {{m_left, start}, {m_left, goal}};
    }

private:
    [[nodiscard]] Cell cellLeft(int row, int column) const {
        return (m_shape.rows - m_left.rows + row) * m_shape.columns + m_shape.columns - m_left.columns +
               column;
    }

    /// Plays the fewest moves within `allowed` after which `isDone` holds of the blank and `tiles`.
    void bring(const std::vector<Tile>& tiles, const Cells& allowed,
               const std::function<bool(Places)>& isDone) {
        struct Node {
            Places places;
            std::size_t parent;
            Move move;
        };
        std::array<std::size_t, mostCells> number{};
        std::size_t count = 0;
        for (Cell cell = 0; cell < m_shape.cellCount(); ++cell) {
            number[cell] = allowed[cell] ? count++ : 0;
        }
        const bool isPair = tiles.size() == 2;
        std::vector<bool> seen(count * count * (isPair ? count : 1));
        std::vector<Node> nodes{
            {{m_board.blank(), m_board.cellOf(tiles.front()), m_board.cellOf(tiles.back())}, 0, {}}};
        std::size_t at = 0;
        for (; !isDone(nodes.at(at).places); ++at) {
            for (const Move move : allMoves) {
                Places next = nodes[at].places;
                const Cell blank = next[0];
                next[0] = m_neighbours[blank][static_cast<std::size_t>(move)];
                std::replace(next.begin() + 1, next.end(), next[0], blank);
                const std::size_t state =
                    number[next[0]] + count * (number[next[1]] + (isPair ? count * number[next[2]] : 0));
                if (next[0] != blank && allowed[next[0]] && !seen[state]) {
                    seen[state] = true;
                    nodes.push_back({next, at, move});
                }
            }
        }
        std::string letters;
        for (; at != 0; at = nodes[at].parent) {
            letters += letterOf(nodes[at].move);
        }
        std::ranges::reverse(letters);
        m_board.play(letters);
        m_letters += letters;
    }

    Grid m_board;
    Grid m_goal;
    Shape m_shape;
    Shape m_left; ///< What is not sorted yet, in the lower right corner.
    Cells m_free;
    std::array<std::array<Cell, allMoves.size()>, mostCells>
        m_neighbours{}; ///< The cell itself at the frame.
    std::string m_letters;
};

/// On two cells by two, the blank can only go round, one way or the other.
std::string shorterWayRound(const Task& task) {
    constexpr std::size_t boardsInARound = 12;
    std::optional<std::string> best;
    for (const std::string_view byCell : {"RBAL", "BLRA"}) {
        std::string letters;
        for (Grid board = task.start; board != task.goal && letters.size() < boardsInARound;) {
            letters += byCell[board.blank()];
            board.play({&letters.back(), 1});
        }
        best = best && best->size() <= letters.size() ? best : letters;
    }
    return *best;
}

} // namespace

std::string Reduction::around(std::string_view letters) const {
    std::string whole;
    for (const char letter : before + std::string(letters) + after) {
        if (!whole.empty() && *moveOf(whole.back()) == opposite(*moveOf(letter))) {
            whole.pop_back();
        } else {
            whole += letter;
        }
    }
    return whole;
}

Reduction reduce(const Task& task, int mostLeft) {
    // The blank must end in the corner that is sorted last, so it walks to its real goal from there.
    const Shape shape = task.shape();
    const std::string toCorner =
        std::string(shape.rows - 1 - shape.rowOf(task.goal.blank()), letterOf(Move::Below)) +
        std::string(shape.columns - 1 - shape.columnOf(task.goal.blank()), letterOf(Move::Right));
    Task cornered = task;
    cornered.goal.play(toCorner);
    Sorter sorter(cornered);
    while (sorter.left().cellCount() > mostLeft) {
        sorter.sortLongerSide();
    }
    return {sorter.letters(), sorter.rest(), undone(toCorner)};
}

std::string sortRowByRow(const Task& task) {
    const Reduction reduction = reduce(task, leastSide * leastSide);
    return reduction.around(shorterWayRound(reduction.rest));
}

} // namespace pourslide::slide
