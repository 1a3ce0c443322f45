#include "app/trainer/learner.h"

#include "core/slide/solver/instructions.h"

#include <cmath>
#include <cstring>

namespace pourslide::slide {

Learner::Learner(int side, Random& random)
    : m_side(side), m_rows(static_cast<std::size_t>(side * side * side * side)) {
    const auto noise = [&](float size) {
        return size * static_cast<float>(random.between(-1000, 1000)) / 1000;
    };
    static constexpr int reach = 2;
    constexpr int directions = 2 * reach + 1;
    const Shape shape{side, side};
    const auto directionOf = [](int distance) { return std::clamp(distance, -reach, reach) + reach; };
    for (Cell home = 0; home < shape.cellCount(); ++home) {
        for (Cell cell = 0; cell < shape.cellCount(); ++cell) {
            m_directionOf.push_back((cell * directions + directionOf(shape.rowOf(home) - shape.rowOf(cell))) *
                                        directions +
                                    directionOf(shape.columnOf(home) - shape.columnOf(cell)));
        }
    }
    m_directionRows.resize(std::size_t{directions} * directions * shape.cellCount());
    m_blankRows.resize(shape.cellCount());
    for (Row& row : m_rows) {
        std::ranges::generate(row, [&] { return noise(0.02F); });
    }
    for (Row& row : m_directionRows) {
        std::ranges::generate(row, [&] { return noise(0.05F); });
    }
    for (std::size_t unit = 0; unit < m_output.size(); ++unit) {
        m_output[unit] = unit % 2 == 0 ? 0.3F : -0.3F;
    }
    for (Cell cell = 0; cell < side * side; ++cell) {
        m_transposed.push_back(Network::transposed(cell, side));
    }
}

namespace {

template <typename Row>
void addTo(Row& sum, const Row& more) {
    constexpr std::size_t lanes = 8; // GCC does not find these vectors by itself.
    using Vector [[gnu::vector_size(lanes * sizeof(float))]] = float;
#pragma GCC unroll 8
    for (std::size_t unit = 0; unit < sum.size(); unit += lanes) {
        Vector one;
        Vector other;
        std::memcpy(&one, &sum[unit], sizeof one);
        std::memcpy(&other, &more[unit], sizeof other);
        one += other;
        std::memcpy(&sum[unit], &one, sizeof one);
    }
}

} // namespace

float Learner::learn(const TrainingBoard& board, float moves, float rate) {
    return with(bestInstructions(), [&] {
        constexpr float mostError = 4; // One odd target must not throw it far.
        const int cells = m_side * m_side;
        const auto forEachRow = [&](std::size_t half, const auto& visit) {
            for (Cell cell = 0; cell < cells; ++cell) {
                const Cell home = board.homes[cell];
                const int row =
                    half == 0 ? (home * cells) + cell : (m_transposed[home] * cells) + m_transposed[cell];
                if (cell == board.blank) {
                    visit(m_blankRows[half == 0 ? cell : m_transposed[cell]]);
                } else {
                    visit(m_rows[row]);
                    visit(m_directionRows[m_directionOf[row]]);
                }
            }
            visit(m_biases);
        };
        std::array<Row, 2> sums{};
        float error = moves - (static_cast<float>(Network::plainEstimate(board.distance, board.conflicts)) /
                               Network::partsOfAMove);
        for (const std::size_t half : {0U, 1U}) {
            Row sum{};
            forEachRow(half, [&](const Row& row) { addTo(sum, row); });
            for (std::size_t unit = 0; unit < sum.size(); ++unit) {
                sums[half][unit] = std::max(0.0F, sum[unit]);
                error -= sums[half][unit] * m_output[unit];
            }
        }
        // The small beam that sets the targets misses ways that a wide one finds, so bad news counts for
        // less.
        constexpr float weightOfBadNews = 0.4F;
        const float step =
            rate * std::clamp(error, -mostError, mostError) * (error > 0 ? weightOfBadNews : 1);
        for (const std::size_t half : {0U, 1U}) {
            Row change{};
            for (std::size_t unit = 0; unit < change.size(); ++unit) {
                change[unit] = sums[half][unit] > 0 ? step * m_output[unit] : 0;
                m_output[unit] += 0.02F * step * sums[half][unit];
            }
            forEachRow(half, [&](Row& row) { addTo(row, change); });
        }
        return error;
    });
}

std::vector<std::int16_t> Learner::rounded() const {
    std::vector<std::int16_t> weights;
    weights.reserve(Network::weightCount(m_side));
    const auto append = [&](const Row& row, float scale) {
        for (const float weight : row) {
            weights.push_back(static_cast<std::int16_t>(
                std::clamp((weight * scale) + std::copysign(0.5F, weight), -32767.0F, 32767.0F)));
        }
    };
    // The biases take the blank's row for every cell, and each tile takes that of its cell away again.
    Row biases = m_biases;
    for (const Row& row : m_blankRows) {
        addTo(biases, row);
    }
    for (std::size_t place = 0; place < m_rows.size(); ++place) {
        Row row = m_rows[place];
        addTo(row, m_directionRows[m_directionOf[place]]);
        std::ranges::transform(row, m_blankRows[place % m_blankRows.size()], row.begin(), std::minus());
        append(row, Network::sumScale);
    }
    append(biases, Network::sumScale);
    append(m_output, Network::outputScale);
    return weights;
}

} // namespace pourslide::slide
