#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace pourslide::slide {

__extension__ using PackedCells = unsigned __int128;

/// What the tables say about a position, and where its blank is. It is one word, which a move changes by a
/// few additions.
struct Summary {
    static constexpr int mostGroups = 5;
    /// The lowest bits are four for each view: its excess. The partition comes first, and then its mirror
    /// image. Each of those two has a byte for its lower bound, and the last byte is the heading.
    static constexpr int boundsShift = 2 * 4 * mostGroups;
    static constexpr int headingShift = boundsShift + 16;

    std::uint64_t bits;

    [[nodiscard]] int excessOf(unsigned view) const { return static_cast<int>(bits >> 4 * view & 15U); }
    /// The Manhattan distance and twice the excesses, of the partition (half 0) or of its mirror image (half
    /// 1).
    [[nodiscard]] int boundOf(unsigned half) const {
        return static_cast<int>(bits >> (boundsShift + 8 * half) & 0xFFU);
    }
    /// It is 0 only for the sorted board.
    [[nodiscard]] int lowerBound() const { return std::max(boundOf(0), boundOf(1)); }
    [[nodiscard]] int manhattanDistance() const {
        const auto bytes = static_cast<std::uint32_t>((bits & 0x0F0F0F) + (bits >> 4 & 0x0F0F));
        return boundOf(0) - 2 * static_cast<int>(bytes * 0x010101 >> 16 & 0xFF);
    }
    /// One number for the blank's cell and the move that brought it there.
    [[nodiscard]] std::size_t heading() const { return bits >> headingShift; }
};

/// A board as the searches keep it: one cache line, with all that a move changes ready to be updated.
struct alignas(64) Position {
    static constexpr int bitsPerCell = 5;
    static constexpr std::size_t mostViews = std::size_t{2} * Summary::mostGroups;

    PackedCells cells; ///< The tile on each cell, as its goal cell plus one; 0 for the blank.
    std::array<std::uint32_t, mostViews> index; ///< In each view's table.
    Summary summary;
};

} // namespace pourslide::slide
