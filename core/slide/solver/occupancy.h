#pragma once

#include "core/slide/grid.h"

#include <vector>

namespace pourslide::slide {

/// Bit c stands for cell c.
using CellMask = std::uint32_t;

[[nodiscard]] constexpr CellMask maskOf(Cell cell) {
    return CellMask{1} << cell;
}

/// The cells of `mask`, in rising order.
[[nodiscard]] std::vector<Cell> cellsOf(CellMask mask);

/// The parts into which `tiles` cut the rest of the board: where the blank can go without moving one of them.
/// The largest comes first.
[[nodiscard]] std::vector<CellMask> regionsAround(CellMask tiles, Shape shape);

/// Numbers all the ways for a number of tiles to occupy cells, whichever tile is where.
class Occupancies {
public:
    Occupancies(int cells, int tiles);

    /// In rising order, which is the order of their numbers.
    [[nodiscard]] const std::vector<CellMask>& all() const { return m_all; }

    /// The masks with the same high half are neighbours in `all()`, and their low halves have equally many
    /// bits. So two small tables give the number.
    [[nodiscard]] std::uint32_t numberOf(CellMask mask) const {
        return m_firstWithHigh[mask >> lowBits] + m_placeOfLow[mask & (maskOf(lowBits) - 1)];
    }

private:
    static constexpr int lowBits = 13;

    std::vector<CellMask> m_all;
    std::vector<std::uint32_t> m_firstWithHigh;
    std::vector<std::uint16_t> m_placeOfLow;
};

} // namespace pourslide::slide
