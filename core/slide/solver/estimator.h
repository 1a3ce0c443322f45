#pragma once

#include "core/slide/solver/partition.h"
#include "core/slide/solver/position.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

namespace pourslide::slide {

/// Moves positions and estimates them from a set of tables. It never changes, so threads share it.
///
/// A search takes moves from `list()`, calls `fetch()` to start loading their table entries, and then
/// `read()`. It fetches dozens of moves before it reads the first, so the waits for memory overlap.
class Estimator {
public:
    static constexpr std::size_t mostProbes = 128;

    /// What moving one tile over one border does. A tile is in one view of each half.
    struct alignas(64) Change {
        PackedCells cells;                      ///< The bits to flip.
        std::uint64_t summary;                  ///< To add for the Manhattan distance and the heading.
        std::array<std::uint64_t, 2> perExcess; ///< To add to the summary for each unit that an excess rises.
        std::array<std::uint32_t, 2> index;     ///< To add, modulo 2^32.
        std::array<std::uint8_t, 2> view;
        std::array<std::uint8_t, 2> blank; ///< As each view sees it.
        Move move;
    };

    /// The excesses of a change's two views, after it.
    using Excesses = std::array<unsigned, 2>;

    struct Probe {
        const Position* parent;
        const Change* change;
        std::array<const std::uint8_t*, 2> entries;
        Summary summary; ///< Of the child.
    };

    /// `tables` are those of `patternsOf(set)`.
    Estimator(TableSet set, std::vector<PatternTable> tables);

    [[nodiscard]] TableSet set() const { return m_set; }
    /// For a board of the set's shape, whose tiles are their goal cells plus one.
    [[nodiscard]] Position positionOf(const Grid& board) const;

    [[nodiscard]] const Change& changeOf(const Position& position, int move) const {
        const Exit& exit = m_exits[position.summary.heading() | noLastMove][move];
        return m_changes[exit.firstChange + tileAt(position, exit)];
    }

    /// Lists the moves of `position` in `probes`, which must have room for four, and returns the end of the
    /// list. It leaves out those that cannot fit `movesLeft` whatever the tables say: a tile that moves away
    /// from its goal costs two moves, unless the excess of its group falls, and an excess of 0 cannot.
    Probe* list(const Position& position, int movesLeft, Probe* probes) const {
        constexpr std::uint64_t lowestBits = 0x11111;
        const Summary summary = position.summary;
        const std::uint64_t pairs = summary.bits | summary.bits >> 1;
        const std::uint64_t isStuck =
            ~(pairs | pairs >> 2) &
            (lowestBits * (summary.boundOf(0) + 2 > movesLeft) |
             (lowestBits << 4 * Summary::mostGroups) * (summary.boundOf(1) + 2 > movesLeft));
        const auto add =
            [&](const Exit& exit) { // Which moves are kept cannot be predicted, so no branch asks.
                const unsigned tile = tileAt(position, exit);
                probes->parent = &position;
                probes->change = &m_changes[exit.firstChange + tile];
                const unsigned isFree = (isStuck & m_viewsOfTile[tile]) == 0 ? 1 : 0;
                probes += (isFree | exit.tilesTowardsGoal >> tile) & exit.isOpen;
            };
        const Exits& exits = m_exits[summary.heading()];
        add(exits[0]);
        add(exits[1]);
        add(exits[2]);
        if (exits[3].isOpen) { // Only at the start, where no move would undo another.
            add(exits[3]);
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
                }
            }
        };
        if (m_tables.front().pattern.isRanked()) {
            fetchAll([this](unsigned view, std::uint32_t index) { return entryAt(view, index); });
        } else {
            fetchAll([this](unsigned view, std::uint32_t index) { return m_lookups[view].entries + index; });
        }
        for (const Probe& probe : probes) { // In so short a loop, the translations of addresses overlap too.
            platform::prefetch(probe.entries[0]);
            platform::prefetch(probe.entries[1]);
        }
    }

    /// Fills in the summaries of at most `mostProbes`. Few entries depend on the blank's region, and a branch
    /// would guess wrong at each of them; so they are noted, and settled afterwards.
    void read(std::span<Probe> probes) const {
        std::array<std::array<Probe*, mostProbes>, 2> unsettled;
        std::array<std::size_t, 2> counts{};
        for (Probe& probe : probes) {
            const std::array<unsigned, 2> entries{*probe.entries[0], *probe.entries[1]};
            probe.summary = summaryAfter(*probe.parent, *probe.change, {entries[0] & 15U, entries[1] & 15U});
            for (const unsigned half : {0U, 1U}) {
                unsettled[half][counts[half]] = &probe;
                counts[half] += entries[half] >> 4 != (entries[half] & 15U) ? 1 : 0;
            }
        }
        for (const unsigned half : {0U, 1U}) {
            for (Probe* probe : std::span(unsettled[half]).first(counts[half])) {
                const Change& change = *probe->change;
                const unsigned entry = *probe->entries[half];
                const std::uint64_t excess = excessOf(
                    entry, change.view[half], indexAfter(*probe->parent, change, half), change.blank[half]);
                probe->summary.bits += (excess - (entry & 15U)) * change.perExcess[half];
            }
        }
    }

    [[nodiscard]] static Summary summaryAfter(const Position& parent, const Change& change,
                                              Excesses excesses) {
        constexpr std::uint64_t belowHeading = (std::uint64_t{1} << Summary::headingShift) - 1;
        const auto riseOf = [&](unsigned half) {
            return (std::uint64_t{excesses[half]} - parent.summary.excessOf(change.view[half])) *
                   change.perExcess[half];
        };
        return {(parent.summary.bits & belowHeading) + change.summary + riseOf(0) + riseOf(1)};
    }

    static void play(const Position& parent, const Change& change, Summary summary, Position& child) {
        const std::array index{indexAfter(parent, change, 0), indexAfter(parent, change, 1)};
        const std::array view = change.view;
        child.cells = parent.cells ^ change.cells;
        child.index = parent.index;
        child.index[view[0]] = index[0];
        child.index[view[1]] = index[1];
        child.summary = summary;
    }

    /// After this, `list()` finds no moves for the position.
    static void stop(Position& position) {
        position.summary.bits = std::uint64_t{stopped} << Summary::headingShift;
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

    /// A border that the blank can cross.
    struct Exit {
        std::uint32_t tilesTowardsGoal = 0; ///< Bit t is set if tile t comes nearer to its goal.
        std::uint16_t firstChange = 0;      ///< Its changes follow from here, by tile.
        std::uint8_t byte = 0;              ///< Where the tile on the other side starts in the packed cells.
        std::uint8_t bit = 0;
        bool isOpen = false;
    };
    using Exits = std::array<Exit, allMoves.size()>;

    /// A heading is the blank's cell times this, plus the last move. Its open exits come first, and none
    /// undoes that move. With no last move, the exits are in the order of the moves.
    static constexpr std::size_t headingsPerCell = 8;
    static constexpr std::size_t noLastMove = 7;
    static constexpr std::size_t stopped = headingsPerCell * maxCells;

    [[nodiscard]] static unsigned tileAt(const Position& position, const Exit& exit) {
        static_assert(std::endian::native == std::endian::little);
        std::uint16_t bits = 0;
        std::memcpy(&bits, reinterpret_cast<const char*>(&position) + exit.byte, sizeof bits);
        return bits >> exit.bit & 31U;
    }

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

    void addGroup(const TileGroup& view, std::size_t slot);

    TableSet m_set;
    std::vector<PatternTable> m_tables;
    std::array<TileGroup, Position::mostViews> m_views;
    std::array<Lookup, Position::mostViews> m_lookups;
    std::array<std::uint64_t, maxCells + 1> m_viewsOfTile{}; ///< Bit 4 * v for both of its views v.
    std::array<Exits, stopped + 1> m_exits{};                ///< By heading.
    std::array<Change, allMoves.size() * maxCells*(maxCells + 1)> m_changes{};
};

} // namespace pourslide::slide
