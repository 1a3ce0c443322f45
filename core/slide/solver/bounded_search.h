#pragma once

#include "core/slide/solver/estimator.h"
#include "core/slide/solver/limits.h"

#include <string>

namespace pourslide::slide {

/// The highest bound that a round can have. No 5x5 board needs more than 205 moves.
inline constexpr int mostBound = 224;

struct BoundedResult {
    enum class End { Found, NoneExists, Stopped };

    End end = End::Stopped;
    std::string letters;
    std::uint64_t expanded = 0;
};

/// One round of IDA*: looks for any way to sort `start` in at most `bound` moves. It must not be sorted
/// already. `expected` is a guess at how many positions that expands, to size its memory by.
[[nodiscard]] BoundedResult searchWithin(const Estimator& estimator, const Position& start, int bound,
                                         std::uint64_t expected, const Limits& limits);

} // namespace pourslide::slide
