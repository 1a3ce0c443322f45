#pragma once

#include "core/slide/solver/partition.h"

#include <algorithm>
#include <bit>
#include <span>

namespace pourslide::slide {

__extension__ using PackedCells = unsigned __int128;

/// A board as the searches keep it: one cache line, with all that a move changes ready to be updated.
struct alignas(64) Position {
    static constexpr int mostGroups = 5;
    static constexpr int bitsPerCell = 5;

    PackedCells cells; ///< The tile on each cell, as its goal cell plus one; 0 for the blank.
    std::array<std::uint32_t, std::size_t{2} * mostGroups> index; ///< In each view's table.
    /// Four bits for each view: its excess. The partition has the first 20 bits, and its mirror the next.
    std::uint64_t excess : 40;
    std::uint64_t manhattan : 8;
    std::uint64_t blank : 8;
    std::uint64_t moves : 8; ///< Bit m is set if move m is legal and does not undo the last one.
};

/// What is known of how far a position is from sorted.
struct Estimate {
    int manhattan = 0;
    int direct = 0; ///< Half of what the partition's tables add to it.
    int mirror = 0;

    [[nodiscard]] int lowerBound() const { return manhattan + 2 * std::max(direct, mirror); }
};

/// Moves positions and estimates them from a set of tables. It never changes, so threads share it.
///
/// A search takes moves from `list()`, calls `fetch()` to start loading their table entries, and then
/// `read()`. It fetches dozens of moves before it reads the first, so the waits for memory overlap.
class Estimator {
public:
    static constexpr std::size_t mostProbes = 128;

    /// What moving one tile over one border does.
    struct alignas(32) Change {
        std::array<std::uint32_t, 2> index; ///< To add, modulo 2^32.
        std::array<std::uint8_t, 2> view;
        std::array<std::uint8_t, 2> blank; ///< As each view sees it.
        std::int8_t manhattan;
        std::uint8_t tile;
        std::uint8_t from;
        Move move;
        std::uint64_t
            viewsIfAway; ///< If the tile moves away from its goal: bit 4 * v for both of its views v.
    };

    struct Probe {
        const Position* parent;
        const Change* change;
        std::array<const std::uint8_t*, 2> entries;
        unsigned outcome; ///< The new excesses of the two views that the move changes, four bits each.
    };

    /// `tables` are those of `patternsOf(set)`.
    Estimator(TableSet set, std::vector<PatternTable> tables);

    [[nodiscard]] TableSet set() const { return m_set; }
    /// For a board of the set's shape, whose tiles are their goal cells plus one.
    [[nodiscard]] Position positionOf(const Grid& board) const;

    [[nodiscard]] const Change& changeOf(const Position& position, int move) const {
        const unsigned from = m_neighbour[position.blank][move];
        const auto tile = static_cast<unsigned>(position.cells >> from * Position::bitsPerCell) & 31U;
        return m_changes[position.blank][move][tile];
    }

    /// Lists the moves of `position` in `probes`, which must have room for four, and returns the end of the
    /// list. It leaves out those that cannot fit `movesLeft` whatever the tables say: a tile that moves away
    /// from its goal costs two moves, unless the excess of its group falls, and an excess of 0 cannot.
    Probe* list(const Position& position, int movesLeft, Probe* probes) const {
        constexpr std::uint64_t lowestBits = 0x11111;
        const Estimate estimate = estimateOf(position);
        const std::uint64_t excess = position.excess;
        const std::uint64_t isStuck =
            ~(excess | excess >> 1 | excess >> 2 | excess >> 3) &
            ((estimate.manhattan + 2 * estimate.direct + 2 > movesLeft ? lowestBits : 0) |
             (estimate.manhattan + 2 * estimate.mirror + 2 > movesLeft
                  ? lowestBits << 4 * Position::mostGroups
                  : 0));
        const auto moves = static_cast<unsigned>(position.moves);
#pragma GCC unroll 4
        for (int move = 0; move < 4; ++move) { // Which moves are kept cannot be predicted, so no branch asks.
            const Change& change = changeOf(position, move);
            probes->parent = &position;
            probes->change = &change;
            probes += moves >> move & static_cast<unsigned>((isStuck & change.viewsIfAway) == 0);
        }
        return probes;
    }

    /// Starts to load the table entries of listed moves.
    void fetch(std::span<Probe> probes) const {
        const auto fetchAll = [&](const auto& entryOf) {
            for (Probe& probe : probes) {
                for (const unsigned half : {0U, 1U}) {
                    probe.entries[half] =
                        entryOf(probe.change->view[half], indexAfter(*probe.parent, *probe.change, half));
                    platform::prefetch(probe.entries[half]);
                }
            }
        };
        if (m_tables.front().pattern.isRanked()) {
            fetchAll([this](unsigned view, std::uint32_t index) { return entryAt(view, index); });
        } else {
            fetchAll([this](unsigned view, std::uint32_t index) { return m_lookups[view].entries + index; });
        }
    }

    /// Fills in the outcomes of at most `mostProbes`. Few entries depend on the blank's region, and a branch
    /// would guess wrong at each of them; so they are noted, and settled afterwards.
    void read(std::span<Probe> probes) const {
        std::array<std::uint16_t, 2 * mostProbes> unsettled;
        std::size_t count = 0;
        std::uint16_t place = 0;
        for (Probe& probe : probes) {
            const unsigned first = *probe.entries[0];
            const unsigned second = *probe.entries[1];
            probe.outcome = (first & 15U) | (second & 15U) << 4;
            unsettled[count] = place++;
            count += first >> 4 != (first & 15U) ? 1 : 0;
            unsettled[count] = place++;
            count += second >> 4 != (second & 15U) ? 1 : 0;
        }
        for (const unsigned entry : std::span(unsettled).first(count)) {
            Probe& probe = probes[entry / 2];
            const unsigned half = entry % 2;
            probe.outcome =
                (probe.outcome & (0xF0U >> 4 * half)) |
                excessOf(*probe.entries[half], probe.change->view[half],
                         indexAfter(*probe.parent, *probe.change, half), probe.change->blank[half])
                    << 4 * half;
        }
    }

    [[nodiscard]] static Estimate estimateOf(const Position& position) {
        return estimateOf(static_cast<int>(position.manhattan), position.excess);
    }
    [[nodiscard]] static Estimate estimateAfter(const Probe& probe) {
        return estimateOf(static_cast<int>(probe.parent->manhattan) + probe.change->manhattan,
                          excessAfter(*probe.parent, *probe.change, probe.outcome));
    }

    [[nodiscard]] static PackedCells cellsAfter(const Position& parent, const Change& change) {
        return parent.cells ^ PackedCells { change.tile } << change.from * Position::bitsPerCell ^
               PackedCells { change.tile } << parent.blank * Position::bitsPerCell;
    }

    void play(const Position& parent, const Change& change, unsigned outcome, Position& child) const {
        child.cells = cellsAfter(parent, change);
        child.index = parent.index;
        child.index[change.view[0]] += change.index[0];
        child.index[change.view[1]] += change.index[1];
        child.excess = excessAfter(parent, change, outcome) & 0xFFFFFFFFFFU;
        child.manhattan = (parent.manhattan + change.manhattan) & 0xFFU;
        child.blank = change.from;
        child.moves =
            m_legalMoves[change.from] & ~(1U << static_cast<unsigned>(opposite(change.move))) & 0xFU;
    }

    [[nodiscard]] static std::uint64_t hashOf(PackedCells cells) {
        const PackedCells product = PackedCells{static_cast<std::uint64_t>(cells) ^ 0x9E3779B97F4A7C15U} *
                                    (static_cast<std::uint64_t>(cells >> 64) ^ 0xD1B54A32D192ED03U);
        return (static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64)) *
               0xBF58476D1CE4E5B9U;
    }

private:
    /// Finds the largest region from an index, whose low and high digits each give their cells.
    struct Regions {
        Regions(Shape shape, int tiles);

        Occupancies occupancies;
        std::uint32_t split;
        std::vector<CellMask> low;
        std::vector<CellMask> high;
        std::vector<CellMask> largest;
    };

    struct Lookup {
        const std::uint8_t* entries = nullptr;
        int tiles = 0;
        std::shared_ptr<const Regions> regions;
    };

    [[nodiscard]] static std::uint32_t indexAfter(const Position& parent, const Change& change,
                                                  unsigned half) {
        return parent.index[change.view[half]] + change.index[half];
    }

    [[nodiscard]] const std::uint8_t* entryAt(unsigned view, std::uint32_t index) const {
        return m_lookups[view].entries + placeInTable(index, m_lookups[view].tiles);
    }

    [[nodiscard]] unsigned excessOf(unsigned entry, unsigned view, std::uint32_t index,
                                    unsigned blank) const {
        const Regions& regions = *m_lookups[view].regions;
        const CellMask tiles = regions.low[index % regions.split] | regions.high[index / regions.split];
        return entry >> 4 * (~regions.largest[regions.occupancies.numberOf(tiles)] >> blank & 1U) & 15U;
    }

    [[nodiscard]] static std::uint64_t excessAfter(const Position& parent, const Change& change,
                                                   unsigned outcome) {
        const unsigned first = 4U * change.view[0];
        const unsigned second = 4U * change.view[1];
        const std::uint64_t kept =
            parent.excess & ~(std::uint64_t{15} << first | std::uint64_t{15} << second);
        return kept | std::uint64_t{outcome & 15U} << first | std::uint64_t{outcome >> 4} << second;
    }

    [[nodiscard]] static Estimate estimateOf(int manhattan, std::uint64_t excess) {
        const auto sum = [](std::uint64_t fives) {
            const auto bytes = static_cast<std::uint32_t>((fives & 0x0F0F0F) + (fives >> 4 & 0x0F0F));
            return static_cast<int>(bytes * 0x010101 >> 16 & 0xFF);
        };
        return {manhattan, sum(excess), sum(excess >> 4 * Position::mostGroups)};
    }

    void addGroup(const TileGroup& view, std::size_t slot);

    TableSet m_set;
    std::vector<PatternTable> m_tables;
    std::array<TileGroup, std::size_t{2} * Position::mostGroups> m_views;
    std::array<Lookup, std::size_t{2} * Position::mostGroups> m_lookups;
    std::array<std::array<std::uint8_t, allMoves.size()>, maxCells> m_neighbour{};
    std::array<std::uint8_t, maxCells> m_legalMoves{};
    std::array<std::array<std::array<Change, maxCells + 1>, allMoves.size()>, maxCells> m_changes{};
};

} // namespace pourslide::slide
