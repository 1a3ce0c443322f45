#pragma once

#include "core/slide/grid.h"

#include <QString>

#include <vector>

namespace pourslide {

/// Whether the numbers that someone wrote for a board are its tiles, each once.
class TileCensus {
public:
    /// One number for each cell. The blank is 0, or else the highest number.
    explicit TileCensus(std::span<const int> numbers);

    [[nodiscard]] bool isComplete() const { return m_missing.empty(); }

    /// Whether so few tiles are missing that a board was surely meant.
    [[nodiscard]] bool isNearlyComplete() const;

    /// Must be called only if `isComplete()` is true.
    [[nodiscard]] slide::Grid grid(slide::Shape shape) const;

    /// The cells whose number is too large, or stands earlier too.
    [[nodiscard]] const std::vector<slide::Cell>& surplus() const { return m_surplus; }

    /// "5 stands twice and 7 is missing"
    [[nodiscard]] QString complaint() const;

    /// A cell that has no number yet.
    static constexpr int unfilled = -1;

private:
    std::vector<int> m_numbers;
    std::vector<slide::Cell> m_surplus;
    std::vector<int> m_missing;
};

} // namespace pourslide
