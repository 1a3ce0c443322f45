#include "core/slide/solver/occupancy.h"

#include <algorithm>
#include <bit>

namespace pourslide::slide {

std::vector<Cell> cellsOf(CellMask mask) {
    std::vector<Cell> cells;
    for (; mask != 0; mask &= mask - 1) {
        cells.push_back(std::countr_zero(mask));
    }
    return cells;
}

std::vector<CellMask> regionsAround(CellMask tiles, Shape shape) {
    CellMask firstColumn = 0;
    for (int row = 0; row < shape.rows; ++row) {
        firstColumn |= maskOf(row * shape.columns);
    }
    std::vector<CellMask> regions;
    for (CellMask free = (maskOf(shape.cellCount()) - 1) & ~tiles; free != 0; free &= ~regions.back()) {
        CellMask region = maskOf(std::countr_zero(free));
        for (CellMask before = 0; region != before;) {
            before = region;
            region |= (region << shape.columns | region >> shape.columns | ((region << 1) & ~firstColumn) |
                       (region & ~firstColumn) >> 1) &
                      free;
        }
        regions.push_back(region);
    }
    std::ranges::sort(regions, std::greater(),
                      [](CellMask region) { return std::pair(std::popcount(region), region); });
    return regions;
}

Occupancies::Occupancies(int cells, int tiles)
    : m_firstWithHigh(maskOf(maxCells - lowBits)), m_placeOfLow(maskOf(lowBits)) {
    std::array<std::uint16_t, lowBits + 1> seen{};
    for (CellMask low = 0; low < maskOf(lowBits); ++low) {
        m_placeOfLow[low] = seen[std::popcount(low)]++;
    }
    for (CellMask mask = maskOf(tiles) - 1; mask < maskOf(cells);) {
        if (m_all.empty() || m_all.back() >> lowBits != mask >> lowBits) {
            m_firstWithHigh[mask >> lowBits] = static_cast<std::uint32_t>(m_all.size());
        }
        m_all.push_back(mask);
        // The next larger number with as many bits: carry the lowest run of ones, and put the rest at the
        // bottom.
        const CellMask carried = mask + maskOf(std::countr_zero(mask));
        mask = carried | (mask ^ carried) >> (std::countr_zero(mask) + 2);
    }
}

} // namespace pourslide::slide
