// A table is built by breadth-first search from the goal, over many states at once.
//
// A state is a site (the occupied cells, and the region with the blank) and an order (which tile is on the
// first occupied cell, which on the second, ...). What can move depends on the site alone, so all the orders
// of a site are kept as one row of bits. A move that passes no other tile of the pattern in reading order
// keeps every order as it is, and is an OR of two rows. Only the others go bit by bit.

#include "core/slide/solver/pattern_table.h"

#include "core/team.h"

#include <atomic>
#include <bit>
#include <numeric>
#include <span>

namespace pourslide::slide {
namespace {

using Word = std::uint64_t;
using Order = std::vector<int>;
constexpr std::size_t wordBits = 64;
constexpr std::size_t mostTiles = 8;
constexpr std::size_t mostOrders = 40'320;

class TableBuilder {
public:
    TableBuilder(const Pattern& pattern, int threads, const std::function<void(double)>& report)
        : m_pattern(pattern), m_threads(threads), m_report(report), m_tiles(std::popcount(pattern.goal)),
          m_occupancies(pattern.shape.cellCount(), m_tiles) {
        listOrders();
        listSites();
    }

    PatternTable build() {
        search();
        m_seen = m_front = m_next = {};
        PatternTable table{m_pattern, platform::LargeArray<std::uint8_t>(m_pattern.entryCount())};
        forAll(m_occupancies.all().size(), searchShare, 1,
               [&](std::size_t occupancy) { writeEntries(occupancy, table); });
        return table;
    }

private:
    static constexpr double searchShare = 0.7;

    /// A move that leads to a site: where it comes from, and how it renumbers the orders.
    struct Arrival {
        std::uint32_t from : 26;
        std::uint32_t shuffle : 6; ///< 0 if it keeps them.
    };

    void listOrders() {
        Order order(m_tiles);
        std::iota(order.begin(), order.end(), 0);
        do {
            m_orders.push_back(order);
        } while (std::ranges::next_permutation(order).found);
        m_words = (m_orders.size() + wordBits - 1) / wordBits;

        m_shuffles.resize(static_cast<std::size_t>(m_tiles) * m_tiles);
        for (int shuffle = 0; shuffle < m_tiles * m_tiles; ++shuffle) {
            for (Order moved : m_orders) {
                const int tile = moved[shuffle / m_tiles];
                moved.erase(moved.begin() + shuffle / m_tiles);
                moved.insert(moved.begin() + shuffle % m_tiles, tile);
                m_shuffles[shuffle].push_back(
                    static_cast<std::uint16_t>(std::ranges::lower_bound(m_orders, moved) - m_orders.begin()));
            }
        }
    }

    void listSites() {
        for (const CellMask tiles : m_occupancies.all()) {
            m_firstSite.push_back(static_cast<std::uint32_t>(m_regions.size()));
            std::ranges::copy(regionsAround(tiles, m_pattern.shape), std::back_inserter(m_regions));
        }
        m_firstSite.push_back(static_cast<std::uint32_t>(m_regions.size()));
        for (std::size_t occupancy = 0; occupancy + 1 < m_firstSite.size(); ++occupancy) {
            for (std::uint32_t site = m_firstSite[occupancy]; site < m_firstSite[occupancy + 1]; ++site) {
                m_firstArrival.push_back(m_arrivals.size());
                listArrivals(m_occupancies.all()[occupancy], m_regions[site]);
            }
        }
        m_firstArrival.push_back(m_arrivals.size());
    }

    /// Every move can be undone, so the moves to a site are those from it, reversed.
    void listArrivals(CellMask tiles, CellMask region) {
        const auto placeOf = [](Cell cell, CellMask among) {
            return std::popcount(among & (maskOf(cell) - 1));
        };
        for (const Cell cell : cellsOf(tiles)) {
            for (const Move move : allMoves) {
                const auto origin = neighbour(cell, move, m_pattern.shape);
                if (origin && (region & maskOf(*origin)) != 0) {
                    const CellMask before = tiles ^ maskOf(cell) ^ maskOf(*origin);
                    const int from = placeOf(*origin, before);
                    const int to = placeOf(cell, tiles);
                    m_arrivals.push_back(
                        {siteOf(before, maskOf(cell)) & 0x3FFFFFFU,
                         static_cast<std::uint32_t>(from == to ? 0 : from * m_tiles + to) & 0x3FU});
                }
            }
        }
    }

    [[nodiscard]] std::uint32_t siteOf(CellMask tiles, CellMask blank) const {
        std::uint32_t site = m_firstSite[m_occupancies.numberOf(tiles)];
        while ((m_regions[site] & blank) == 0) {
            ++site;
        }
        return site;
    }

    void search() {
        const std::size_t sites = m_regions.size();
        m_moves = platform::LargeArray<std::uint8_t>(sites * m_orders.size());
        m_seen = platform::LargeArray<Word>(sites * m_words);
        m_front = platform::LargeArray<Word>(sites * m_words);
        m_next = platform::LargeArray<Word>(sites * m_words);
        m_isInFront.assign(sites, 0);
        m_isInNext.assign(sites, 0);
        const std::size_t goal = siteOf(m_pattern.goal, m_pattern.goalRegion);
        m_seen[goal * m_words] = m_front[goal * m_words] = 1;
        m_isInFront[goal] = 1;
        m_moves[goal * m_orders.size()] = 1;

        const auto states = static_cast<double>(m_moves.size());
        for (std::uint8_t depth = 2; std::ranges::count(m_isInFront, 1) > 0; ++depth) {
            const double done = searchShare * static_cast<double>(m_reached.load()) / states;
            forAll(sites, done, done, [&](std::size_t site) { advance(site, depth); });
            std::swap(m_front, m_next);
            std::swap(m_isInFront, m_isInNext);
        }
    }

    /// Finds the orders of `site` that are one move from the front.
    void advance(std::size_t site, std::uint8_t depth) {
        std::array<Word, mostOrders / wordBits> room;
        const std::span row = std::span(room).first(m_words);
        std::ranges::fill(row, 0);
        for (const Arrival arrival :
             std::span(m_arrivals)
                 .subspan(m_firstArrival[site], m_firstArrival[site + 1] - m_firstArrival[site])) {
            if (m_isInFront[arrival.from] == 0) {
                continue;
            }
            const Word* from = &m_front[arrival.from * m_words];
            const std::uint16_t* renumbered = m_shuffles[arrival.shuffle].data();
            for (std::size_t word = 0; word < m_words; ++word) {
                row[word] |= arrival.shuffle == 0 ? from[word] : 0;
                for (Word bits = arrival.shuffle == 0 ? 0 : from[word]; bits != 0; bits &= bits - 1) {
                    const unsigned order = renumbered[word * wordBits + std::countr_zero(bits)];
                    row[order / wordBits] |= Word{1} << order % wordBits;
                }
            }
        }
        std::size_t found = 0;
        const bool isReached = std::ranges::any_of(row, [](Word word) { return word != 0; });
        for (std::size_t word = 0; isReached && word < m_words; ++word) {
            Word fresh = m_next[site * m_words + word] = row[word] & ~m_seen[site * m_words + word];
            m_seen[site * m_words + word] |= fresh;
            for (; fresh != 0; fresh &= fresh - 1, ++found) {
                m_moves[site * m_orders.size() + word * wordBits + std::countr_zero(fresh)] = depth;
            }
        }
        m_isInNext[site] = found > 0 ? 1 : 0;
        constexpr std::size_t sampled =
            64; // Progress needs no exact count, and threads would fight over one.
        if (site % sampled == 0) {
            m_reached += found * sampled;
        }
    }

    void writeEntries(std::size_t occupancy, const PatternTable& table) const {
        const std::vector<Cell> cells = cellsOf(m_occupancies.all()[occupancy]);
        const std::vector<Cell> goals = cellsOf(m_pattern.goal);
        // For each tile on each of the cells: its part of the index above its Manhattan distance.
        std::array<std::array<std::size_t, mostTiles>, mostTiles> parts{};
        for (std::size_t tile = 0, weight = 1; tile < goals.size();
             ++tile, weight *= static_cast<std::size_t>(m_pattern.shape.cellCount())) {
            for (std::size_t place = 0; place < cells.size(); ++place) {
                parts[place][tile] = weight * cells[place] << 8 |
                                     manhattanDistance(cells[place], goals[tile], m_pattern.shape);
            }
        }
        for (std::size_t order = 0; order < m_orders.size(); ++order) {
            std::size_t sum = 0;
            for (std::size_t place = 0; place < cells.size(); ++place) {
                sum += parts[place][m_orders[order][place]];
            }
            const auto excessIn = [&](std::size_t site) {
                const int moves = m_moves[site * m_orders.size() + order] - 1;
                return moves < 0 ? 15 : std::min(15, (moves - static_cast<int>(sum & 0xFF)) / 2);
            };
            const int inLargest = excessIn(m_firstSite[occupancy]);
            int inOthers = m_firstSite[occupancy] + 1 < m_firstSite[occupancy + 1] ? 15 : inLargest;
            for (std::size_t site = m_firstSite[occupancy] + 1; site < m_firstSite[occupancy + 1]; ++site) {
                inOthers = std::min(inOthers, excessIn(site));
            }
            table.entries[placeInTable(static_cast<std::uint32_t>(sum >> 8), m_tiles)] =
                static_cast<std::uint8_t>(inOthers << 4 | inLargest);
        }
    }

    /// Shares the numbers below `count` among the threads, reporting progress from `from` to `to`.
    template <typename Work>
    void forAll(std::size_t count, double from, double to, const Work& work) const {
        const std::size_t chunk = m_pattern.isRanked() ? 16 : 1024;
        std::atomic<std::size_t> next = 0;
        inParallel(count > chunk ? m_threads : 1, [&](int thread) {
            for (std::size_t begin = 0; (begin = next.fetch_add(chunk)) < count;) {
                if (thread == 0) {
                    m_report(std::min(1.0, from + (to - from) * static_cast<double>(begin) /
                                                      static_cast<double>(count)));
                }
                for (std::size_t item = begin; item < std::min(begin + chunk, count); ++item) {
                    work(item);
                }
            }
        });
    }

    Pattern m_pattern;
    int m_threads;
    const std::function<void(double)>& m_report;
    int m_tiles;
    Occupancies m_occupancies;
    std::vector<Order> m_orders;
    std::vector<std::vector<std::uint16_t>>
        m_shuffles; ///< For a tile going from place i to j: i * tiles + j.
    std::size_t m_words = 0;
    std::vector<std::uint32_t> m_firstSite; ///< Of each occupancy.
    std::vector<CellMask> m_regions;        ///< Of each site.
    std::vector<std::size_t> m_firstArrival;
    std::vector<Arrival> m_arrivals;

    platform::LargeArray<std::uint8_t> m_moves; ///< One more than the distance; 0 for a state not reached.
    platform::LargeArray<Word> m_seen;
    platform::LargeArray<Word> m_front;
    platform::LargeArray<Word> m_next;
    std::vector<std::uint8_t> m_isInFront;
    std::vector<std::uint8_t> m_isInNext;
    std::atomic<std::size_t> m_reached = 0;
};

} // namespace

std::size_t Pattern::entryCount() const {
    std::size_t count = 1;
    for (int tile = 0; tile < std::popcount(goal); ++tile) {
        count *= static_cast<std::size_t>(shape.cellCount() - (isRanked() ? tile : 0));
    }
    return count;
}

PatternTable buildTable(const Pattern& pattern, int threads, const std::function<void(double)>& report) {
    return TableBuilder(pattern, threads, report).build();
}

} // namespace pourslide::slide
