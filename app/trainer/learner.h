#pragma once

#include "core/slide/solver/network.h"

namespace pourslide::slide {

using TrainingBoard = Tracked<mostCells>;

/// The weights of a `Network` in floating point, which learn by plain gradient descent.
///
/// While it learns, the weights for a tile on a cell are the sum of three rows: its own, one that it shares
/// with all tiles that have to go the same way from that cell, and one for the cell not being the blank. The
/// shared rows see every board, so they learn many times faster. The finished network holds only the sums.
class Learner {
public:
    Learner(int side, Random& random);

    /// Moves the estimate of `board` towards `moves`, and returns how far off it was.
    float learn(const TrainingBoard& board, float moves, float rate);

    [[nodiscard]] std::vector<std::int16_t> rounded() const;

private:
    using Row = std::array<float, Network::ownUnits>;

    int m_side;
    std::vector<Row> m_rows;          ///< By a tile's home and its cell.
    std::vector<Row> m_directionRows; ///< By a cell and the direction of the home, near or far.
    std::vector<int> m_directionOf;   ///< For each of `m_rows`.
    std::vector<Row> m_blankRows;
    std::vector<int> m_transposed;
    Row m_biases{};
    Row m_output{};
};

} // namespace pourslide::slide
