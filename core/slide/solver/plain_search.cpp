#include "core/slide/solver/plain_search.h"

namespace pourslide::slide {

namespace {

class Round {
public:
    Round(const Task& task, std::uint64_t mostNodes, const Limits& limits)
        : m_nodesLeft(mostNodes), m_limits(limits) {
        const Shape shape = task.shape();
        for (Cell cell = 0; cell < shape.cellCount(); ++cell) {
            m_homes[cell] = task.goal.cellOf(task.start.at(cell));
            for (const Move move : allMoves) {
                m_neighbours[cell][static_cast<std::size_t>(move)] = neighbour(cell, move, shape);
            }
            for (Cell home = 0; home < shape.cellCount(); ++home) {
                m_distances[cell][home] = static_cast<std::int8_t>(manhattanDistance(cell, home, shape));
            }
        }
    }

    /// Says whether it has reached the goal, with `letters()`.
    bool search(Cell blank, std::optional<Move> last, int distance, int movesLeft) {
        if (distance == 0) {
            return true;
        }
        constexpr std::uint64_t nodesBetweenLooks = 1 << 14;
        if (m_nodesLeft == 0 || (m_nodesLeft % nodesBetweenLooks == 0 && m_limits.areReached())) {
            m_nodesLeft = 0;
            return false;
        }
        --m_nodesLeft;
        for (const Move move : allMoves) {
            const std::optional<Cell> from = m_neighbours[blank][static_cast<std::size_t>(move)];
            if (!from || last == opposite(move)) {
                continue;
            }
            const Cell home = m_homes[*from];
            const int after = distance + m_distances[blank][home] - m_distances[*from][home];
            m_homes[blank] = home;
            if (after < movesLeft && search(*from, move, after, movesLeft - 1)) {
                m_letters.insert(m_letters.begin(), letterOf(move));
                return true;
            }
            m_homes[*from] = home;
        }
        return false;
    }

    [[nodiscard]] const std::string& letters() const { return m_letters; }
    [[nodiscard]] bool wasStopped() const { return m_nodesLeft == 0; }

private:
    std::array<Cell, mostCells> m_homes{}; ///< Of the tile on each cell.
    std::array<std::array<std::optional<Cell>, allMoves.size()>, mostCells> m_neighbours{};
    std::array<std::array<std::int8_t, mostCells>, mostCells> m_distances{};
    std::uint64_t m_nodesLeft;
    const Limits& m_limits;
    std::string m_letters;
};

} // namespace

std::optional<Solution> deepen(const Task& task, const Solution& best, std::uint64_t mostNodes,
                               const Limits& limits) {
    Round round(task, mostNodes, limits);
    if (round.search(task.start.blank(), std::nullopt, manhattanDistance(task), best.lowerBound)) {
        return Solution{round.letters(), best.lowerBound};
    }
    // All solutions of a board have the same parity.
    return round.wasStopped() ? std::nullopt : std::optional(Solution{best.letters, best.lowerBound + 2});
}

} // namespace pourslide::slide
