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
        for (const Move move : allMoves) {
            if (const auto next = neighbour(cell, move, shape)) {
                m_neighbour[cell][static_cast<std::size_t>(move)] = static_cast<std::uint8_t>(*next);
                m_legalMoves[cell] |= static_cast<std::uint8_t>(1U << static_cast<unsigned>(move));
            }
        }
    }
    const std::vector<TileGroup> views = tileGroupsOf(set);
    const std::size_t groups = views.size() / 2;
    for (std::size_t i = 0; i < views.size(); ++i) {
        addGroup(views[i], i / groups * Position::mostGroups + i % groups);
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

    const std::size_t half = slot / Position::mostGroups;
    for (Cell to = 0; to < shape.cellCount(); ++to) {
        for (const Move move : allMoves) {
            const auto from = neighbour(to, move, shape);
            for (const Cell goal : from ? cellsOf(view.tiles) : std::vector<Cell>()) {
                Change& change = m_changes[to][static_cast<std::size_t>(move)][goal + 1];
                change.index[half] = (view.turned[to] - view.turned[*from]) * weightOf(view, goal);
                change.view[half] = static_cast<std::uint8_t>(slot);
                change.blank[half] = static_cast<std::uint8_t>(view.turned[*from]);
                change.manhattan = static_cast<std::int8_t>(manhattanDistance(to, goal, shape) -
                                                            manhattanDistance(*from, goal, shape));
                change.tile = static_cast<std::uint8_t>(goal + 1);
                change.from = static_cast<std::uint8_t>(*from);
                change.move = move;
                change.viewsIfAway |= change.manhattan > 0 ? std::uint64_t{1} << 4 * slot : 0;
            }
        }
    }
}

Position Estimator::positionOf(const Grid& board) const {
    Position position{};
    unsigned manhattan = 0;
    for (Cell cell = 0; cell < board.cellCount(); ++cell) {
        if (cell == board.blank()) {
            continue;
        }
        const Cell goal = board.at(cell) - 1;
        position.cells |= static_cast<PackedCells>(goal + 1) << cell * Position::bitsPerCell;
        manhattan += manhattanDistance(cell, goal, board.shape());
        for (std::size_t slot = 0; slot < m_views.size(); ++slot) {
            if ((m_views[slot].tiles & maskOf(goal)) != 0) {
                position.index[slot] += m_views[slot].turned[cell] * weightOf(m_views[slot], goal);
            }
        }
    }
    std::uint64_t excess = 0;
    for (unsigned slot = 0; slot < m_views.size(); ++slot) {
        if (m_views[slot].tiles != 0) {
            excess |= std::uint64_t{excessOf(*entryAt(slot, position.index[slot]), slot, position.index[slot],
                                             m_views[slot].turned[board.blank()])}
                      << 4 * slot;
        }
    }
    position.excess = excess & 0xFFFFFFFFFFU;
    position.manhattan = manhattan & 0xFFU;
    position.blank = board.blank() & 0xFFU;
    position.moves = m_legalMoves[board.blank()];
    return position;
}

} // namespace pourslide::slide
