#include "core/slide/solver/estimator.h"

namespace pourslide::slide {
namespace {

/// The cells that each number of this many digits names.
std::vector<CellMask> masksOfNumbers(int digits, int cells) {
    std::vector<CellMask> masks{0};
    for (int digit = 0; digit < digits; ++digit) {
        std::vector<CellMask> longer;
        for (Cell cell = 0; cell < cells; ++cell) {
            for (const CellMask mask : masks) {
                longer.push_back(mask | maskOf(cell));
            }
        }
        masks = std::move(longer);
    }
    return masks;
}

/// The value of the digit that a tile has in a view's index.
std::uint32_t weightOf(const TileGroup& view, Cell goal) {
    std::uint32_t weight = 1;
    for (int digit = std::popcount(view.pattern.goal & (maskOf(view.turned[goal]) - 1)); digit > 0; --digit) {
        weight *= view.pattern.shape.cellCount();
    }
    return weight;
}

std::uint16_t firstChangeOf(Cell blank, Move move) {
    return static_cast<std::uint16_t>((blank * allMoves.size() + static_cast<std::size_t>(move)) *
                                      (maxCells + 1));
}

std::uint32_t tilesThatComeNearer(Cell from, Cell to, Shape shape) {
    std::uint32_t tiles = 0;
    for (Cell goal = 0; goal < shape.cellCount(); ++goal) {
        tiles |=
            manhattanDistance(to, goal, shape) < manhattanDistance(from, goal, shape) ? 1U << (goal + 1) : 0;
    }
    return tiles;
}

/// What one more move of Manhattan distance adds to a summary.
constexpr std::uint64_t perDistance = std::uint64_t{0x0101} << Summary::boundsShift;

/// The same for one more unit of a view's excess.
std::uint64_t perExcessOf(std::size_t view) {
    return (std::uint64_t{1} << 4 * view) +
           (std::uint64_t{2} << (Summary::boundsShift + 8 * (view / Summary::mostGroups)));
}

} // namespace

Estimator::Regions::Regions(Shape shape, int tiles)
    : occupancies(shape.cellCount(), tiles), low(masksOfNumbers((tiles + 1) / 2, shape.cellCount())),
      high(masksOfNumbers(tiles / 2, shape.cellCount())) {
    split = static_cast<std::uint32_t>(low.size());
    for (const CellMask mask : occupancies.all()) {
        largest.push_back(regionsAround(mask, shape).front());
    }
}

Estimator::Estimator(TableSet set, std::vector<PatternTable> tables)
    : m_set(set), m_tables(std::move(tables)) {
    const Shape shape = set.shape;
    for (Cell cell = 0; cell < shape.cellCount(); ++cell) {
        std::array<std::size_t, allMoves.size()> counts{};
        for (const Move move : allMoves) {
            const auto from = neighbour(cell, move, shape);
            if (!from) {
                continue;
            }
            const int bit = *from * Position::bitsPerCell;
            const Exit exit{tilesThatComeNearer(*from, cell, shape), firstChangeOf(cell, move),
                            static_cast<std::uint8_t>(bit / 8), static_cast<std::uint8_t>(bit % 8), true};
            m_exits[cell * headingsPerCell + noLastMove][static_cast<std::size_t>(move)] = exit;
            for (std::size_t last = 0; last < allMoves.size(); ++last) {
                if (allMoves[last] != opposite(move)) {
                    m_exits[cell * headingsPerCell + last][counts[last]++] = exit;
                }
            }
        }
    }
    const std::vector<TileGroup> views = tileGroupsOf(set);
    const std::size_t groups = views.size() / 2;
    for (std::size_t i = 0; i < views.size(); ++i) {
        addGroup(views[i], i / groups * Summary::mostGroups + i % groups);
    }
}

void Estimator::addGroup(const TileGroup& view, std::size_t slot) {
    const Shape shape = view.pattern.shape;
    const auto sameSize = std::ranges::find(m_views, std::popcount(view.tiles), [](const TileGroup& other) {
        return std::popcount(other.tiles);
    });
    m_lookups[slot] = {std::ranges::find(m_tables, view.pattern, &PatternTable::pattern)->entries.data(),
                       std::popcount(view.tiles),
                       sameSize != m_views.end()
                           ? m_lookups[sameSize - m_views.begin()].regions
                           : std::make_shared<Regions>(shape, std::popcount(view.tiles))};
    m_views[slot] = view;

    const std::size_t half = slot / Summary::mostGroups;
    for (Cell to = 0; to < shape.cellCount(); ++to) {
        for (const Move move : allMoves) {
            const auto from = neighbour(to, move, shape);
            for (const Cell goal : from ? cellsOf(view.tiles) : std::vector<Cell>()) {
                Change& change = m_changes[firstChangeOf(to, move) + goal + 1];
                change.index[half] = (view.turned[to] - view.turned[*from]) * weightOf(view, goal);
                change.view[half] = static_cast<std::uint8_t>(slot);
                change.blank[half] = static_cast<std::uint8_t>(view.turned[*from]);
                change.perExcess[half] = perExcessOf(slot);
                const int distance =
                    manhattanDistance(to, goal, shape) - manhattanDistance(*from, goal, shape);
                const std::uint64_t heading = *from * headingsPerCell + static_cast<std::size_t>(move);
                change.summary = (heading << Summary::headingShift) + perDistance * distance;
                const auto tile = static_cast<PackedCells>(goal) + 1;
                change.cells = tile << *from * Position::bitsPerCell | tile << to * Position::bitsPerCell;
                change.move = move;
                m_viewsOfTile[goal + 1] |= std::uint64_t{1} << 4 * slot;
            }
        }
    }
}

Position Estimator::positionOf(const Grid& board) const {
    Position position{};
    position.summary.bits = (board.blank() * headingsPerCell + noLastMove) << Summary::headingShift;
    for (Cell cell = 0; cell < board.cellCount(); ++cell) {
        if (cell == board.blank()) {
            continue;
        }
        const Cell goal = board.at(cell) - 1;
        position.cells |= static_cast<PackedCells>(goal + 1) << cell * Position::bitsPerCell;
        position.summary.bits += perDistance * manhattanDistance(cell, goal, board.shape());
        for (std::size_t slot = 0; slot < m_views.size(); ++slot) {
            if ((m_views[slot].tiles & maskOf(goal)) != 0) {
                position.index[slot] += m_views[slot].turned[cell] * weightOf(m_views[slot], goal);
            }
        }
    }
    for (unsigned slot = 0; slot < m_views.size(); ++slot) {
        if (m_views[slot].tiles != 0) {
            position.summary.bits +=
                perExcessOf(slot) * excessOf(*entryAt(slot, position.index[slot]), slot, position.index[slot],
                                             m_views[slot].turned[board.blank()]);
        }
    }
    return position;
}

} // namespace pourslide::slide
