#pragma once

#include "core/slide/solver/tracker.h"

#include <algorithm>
#include <span>

namespace pourslide::slide {

/// A learned guess at how many moves a square board needs beyond its Manhattan distance and its conflicts. It
/// may rank a beam, and never gives a bound.
///
/// It has an input for each tile on each cell, one layer of rectified units and one output. So a move changes
/// two rows of weights. Half of the units see the board transposed, with the weights of the other half.
class Network {
public:
    static constexpr std::size_t ownUnits = 64;
    /// What 1 is in a unit's sum, and in the output's weights.
    static constexpr int sumScale = 256;
    static constexpr int outputScale = 512;
    /// An estimate counts in these parts of a move.
    static constexpr int partsOfAMove = 8;

    struct alignas(64) Sums {
        std::array<std::int16_t, 2 * ownUnits> units;
    };

    template <std::size_t Cells>
    struct Position {
        Sums sums;
        Tracked<Cells> board;
    };

    /// `ownUnits` for each home on each cell, then for the biases, then for the output.
    [[nodiscard]] static std::size_t weightCount(int side) {
        return (static_cast<std::size_t>(side * side * side * side) + 2) * ownUnits;
    }
    [[nodiscard]] static Cell transposed(Cell cell, int side) { return (cell % side * side) + (cell / side); }

    Network(int side, std::span<const std::int16_t> weights);

    /// The least of the built-in ones that a board of this shape fits into.
    [[nodiscard]] static const Network& covering(Shape shape);

    [[nodiscard]] int side() const { return m_side; }

    template <std::size_t Cells>
    [[nodiscard]] Position<Cells> positionOf(const Tracked<Cells>& board) const {
        Sums sums = m_biases;
        for (Cell cell = 0; cell < m_side * m_side; ++cell) {
            const Sums& row = rowOf(board.homes[cell], cell);
            for (std::size_t unit = 0; unit < row.units.size(); ++unit) {
                sums.units[unit] = static_cast<std::int16_t>(sums.units[unit] + row.units[unit]);
            }
        }
        return {sums, board};
    }

    /// What needs no learning.
    [[nodiscard]] static int plainEstimate(int distance, int conflicts) {
        return partsOfAMove * (distance + (2 * conflicts));
    }

    template <std::size_t Cells>
    [[nodiscard]] int estimateAfter(const Position<Cells>& parent, const Tracker::Change& change) const {
        const Sums& left = rowOf(change.home, change.from);
        const Sums& entered = rowOf(change.home, parent.board.blank);
        int output = 0;
        for (std::size_t unit = 0; unit < left.units.size(); ++unit) {
            const auto sum =
                static_cast<std::int16_t>(parent.sums.units[unit] + entered.units[unit] - left.units[unit]);
            output += std::max<std::int16_t>(sum, 0) * m_output.units[unit];
        }
        return plainEstimate(parent.board.distance + change.distance,
                             parent.board.conflicts + change.conflicts) +
               (output / (sumScale * outputScale / partsOfAMove));
    }

    template <std::size_t Cells>
    void play(const Position<Cells>& parent, const Tracker::Change& change, Sums& child) const {
        const Sums& left = rowOf(change.home, change.from);
        const Sums& entered = rowOf(change.home, parent.board.blank);
        for (std::size_t unit = 0; unit < left.units.size(); ++unit) {
            child.units[unit] =
                static_cast<std::int16_t>(parent.sums.units[unit] + entered.units[unit] - left.units[unit]);
        }
    }

private:
    [[nodiscard]] const Sums& rowOf(Cell home, Cell cell) const {
        return m_rows[(home * m_side * m_side) + cell];
    }

    int m_side;
    std::vector<Sums> m_rows;
    Sums m_biases{};
    Sums m_output{};
};

} // namespace pourslide::slide
