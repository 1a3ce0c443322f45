#include "core/slide/solver/sweep.h"

#include <bit>
#include <map>
#include <mutex>

namespace pourslide::slide {

namespace {

constexpr unsigned mostTiles = 8;
constexpr unsigned bitsPerTile = 3;
constexpr unsigned halfBits = mostTiles / 2 * bitsPerTile;
constexpr std::size_t orderCount = 40'320;

/// The tiles in reading order, without the blank, each as its place in the goal. A smaller board is filled up
/// with tiles that never move.
using Order = std::uint32_t;
constexpr Order sortedOrder = 076543210;

struct State {
    Order order = 0;
    Order blank = 0;
};

/// What a move does to an order. The tile passes those between it and the blank, which rotates that stretch.
struct Slide {
    Order from = 0; ///< The tile's cell.
    Order stretch = 0;
    Order down = 0; ///< How far to shift the stretch towards the low bits, and how far the other way.
    Order up = 0;
};

Slide slideOf(Order blank, Order from) {
    const Order width = (std::max(from, blank) - std::min(from, blank)) * bitsPerTile;
    const Order down = from < blank || width == 0 ? std::min(bitsPerTile, width) : width - bitsPerTile;
    return {from, ((1U << width) - 1) << std::min(from, blank) * bitsPerTile, down, width - down};
}

/// A breadth-first search from the goal, which keeps for each state the move that leads one step back.
class Sweep {
public:
    Sweep(Shape shape, Cell goalBlank) : m_moves(orderCount * shape.cellCount()) {
        numberHalves();
        for (Cell cell = 0; cell < shape.cellCount(); ++cell) {
            for (const Move move : allMoves) {
                m_slides[cell][static_cast<std::size_t>(move)] =
                    slideOf(cell, neighbour(cell, move, shape).value_or(cell));
            }
        }
        std::vector<State> queue(m_moves.size() / 2 + 1);
        queue.front() = {sortedOrder, static_cast<Order>(goalBlank)};
        m_moves[indexOf(queue.front())] = isGoal;
        for (std::size_t taken = 0, end = 1; taken < end; ++taken) {
            const State state = queue[taken];
#pragma GCC unroll 4
            for (const Move move : allMoves) { // Which states are new cannot be predicted, so no branch asks.
                queue[end] = after(state, move);
                char& back = m_moves[indexOf(queue[end])];
                const int isNew = static_cast<int>(back == 0);
                back = static_cast<char>(back + isNew * letterOf(opposite(move)));
                end += isNew;
            }
        }
    }

    [[nodiscard]] std::string lettersFrom(State state) const {
        std::string letters;
        for (char letter = 0; (letter = m_moves[indexOf(state)]) != isGoal;
             state = after(state, *moveOf(letter))) {
            letters += letter;
        }
        return letters;
    }

private:
    static constexpr char isGoal = '.';

    /// An order's number is its Lehmer code. Each half of the order settles its own digits.
    void numberHalves() {
        for (Order half = 0; half < m_firstHalves.size(); ++half) {
            unsigned seen = 0;
            unsigned first = 0;
            unsigned second = 0;
            for (unsigned place = 0; place < mostTiles / 2; ++place) {
                const unsigned tile = half >> place * bitsPerTile & 7U;
                const unsigned smallerBefore = std::popcount(seen & ((1U << tile) - 1));
                first = first * (mostTiles - place) + tile - smallerBefore;
                second = second * (place + 1) + smallerBefore;
                seen |= 1U << tile;
            }
            m_firstHalves[half] = static_cast<std::uint16_t>(first * 24);
            m_secondHalves[half] = static_cast<std::uint8_t>(second);
        }
    }

    [[nodiscard]] std::size_t indexOf(State state) const {
        return state.blank * orderCount + m_firstHalves[state.order & ((1U << halfBits) - 1)] +
               m_secondHalves[state.order >> halfBits];
    }

    /// A move that would leave the board changes nothing.
    [[nodiscard]] State after(State state, Move move) const {
        const Slide& slide = m_slides[state.blank][static_cast<std::size_t>(move)];
        const Order tiles = state.order & slide.stretch;
        return {(state.order ^ tiles) | ((tiles >> slide.down | tiles << slide.up) & slide.stretch),
                slide.from};
    }

    std::array<std::uint16_t, 1U << halfBits> m_firstHalves{};
    std::array<std::uint8_t, 1U << halfBits> m_secondHalves{};
    std::array<std::array<Slide, allMoves.size()>, mostTiles + 1> m_slides{};
    std::vector<char> m_moves;
};

const Sweep& sweepFor(const Grid& goal) {
    static std::mutex mutex;
    static std::map<std::pair<Shape, Cell>, Sweep> sweeps;
    const std::scoped_lock lock(mutex);
    return sweeps.try_emplace({goal.shape(), goal.blank()}, goal.shape(), goal.blank()).first->second;
}

} // namespace

Solution solveBySweep(const Task& task) {
    Order order = sortedOrder;
    for (unsigned shift = 0; const Tile tile : task.start.tiles()) {
        if (tile != 0) {
            const Cell home = task.goal.cellOf(tile);
            order = (order & ~(7U << shift)) | static_cast<Order>(home > task.goal.blank() ? home - 1 : home)
                                                   << shift;
            shift += bitsPerTile;
        }
    }
    const std::string letters =
        sweepFor(task.goal).lettersFrom({order, static_cast<Order>(task.start.blank())});
    return {letters, static_cast<int>(letters.size())};
}

} // namespace pourslide::slide
