#pragma once

#include "core/platform/memory.h"
#include "core/slide/solver/barrier.h"
#include "core/slide/solver/beam.h"
#include "core/team.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <numeric>
#include <utility>

namespace pourslide::slide {

/// The share of the full width that a depth gets, by the moves that are left. Near the goal the estimate is
/// nearly exact, and width would be wasted.
inline double shareOfWidth(int movesLeft) {
    return std::clamp((movesLeft - 6) / 40.0, 0.05, 1.0);
}

/// Each depth takes two passes, which the threads share by slices: one scores every move, and one plays the
/// best. Children stay in the order of their parents, so one byte for each position, the moves that were
/// played from it, is enough to find the path again.
///
/// The `Ranker` has a `Position`, a `scoreCount`, and members to `score()` the moves of many positions, to
/// `play()` one, which returns the child's hash, and to `stop()` a position from having children.
template <typename Ranker>
class Beam {
public:
    using Position = typename Ranker::Position;

    Beam(const Ranker& ranker, const Position& start, BeamOptions options, const Limits& limits)
        : m_ranker(ranker), m_options(options), m_limits(limits),
          m_workers(options.width < 2000 ? 1 : limits.threads), m_layer(options.width), m_next(options.width),
          m_scored(options.width),
          m_history(options.width * std::clamp(options.toBeat + 60, 160, mostBeamDepth)) {
        m_layer[0] = start;
    }

    std::optional<std::string> search() {
        const auto threads = static_cast<int>(m_workers.size());
        Barrier scored(threads, [this]() noexcept { choose(); });
        Barrier played(threads, [this]() noexcept { descend(); });
        m_seen = platform::LargeArray<std::uint32_t>(mostSeen());
        descendTo(1);
        inParallel(threads, [&](int thread) {
            while (!m_isOver) {
                with(m_limits.instructions, [&] { score(m_workers[thread]); });
                scored.arriveAndWait();
                with(m_limits.instructions, [&] { play(m_workers[thread]); });
                played.arriveAndWait();
            }
        });
        return m_isSolved || (m_options.patience && m_bestDepth > 0) ? std::optional(path()) : std::nullopt;
    }

private:
    static constexpr std::size_t scoreCount = Ranker::scoreCount;
    static constexpr std::uint16_t pruned = scoreCount - 1;

    struct Scored {
        std::array<std::uint16_t, allMoves.size()> score;  ///< The lower the better, and 0 is the goal.
        std::array<std::uint8_t, allMoves.size()> outcome; ///< The ranker's own note for playing the move.
    };

    struct alignas(64) Worker {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::size_t firstChild = 0;
        std::optional<std::size_t> bestChild;
        std::size_t ties = 0; ///< How many moves with just the cut-off score it may play.
        std::array<std::uint32_t, scoreCount> histogram{};
    };

    [[nodiscard]] std::size_t mostSeen() const {
        return std::bit_ceil(std::max<std::size_t>(1 << 14, 4 * m_options.width));
    }

    void score(Worker& worker) {
        worker.histogram.fill(0);
        const int mostLeft = m_options.toBeat - static_cast<int>(m_layerStarts.size()) - 1;
        for (std::size_t parent = worker.begin; parent < worker.end; ++parent) {
            m_scored[parent].score.fill(pruned);
        }
        m_ranker.score({m_layer.data() + worker.begin, worker.end - worker.begin}, mostLeft,
                       [&](std::size_t parent, std::size_t move, int value, unsigned outcome) {
                           Scored& scored = m_scored[worker.begin + parent];
                           scored.score[move] = static_cast<std::uint16_t>(std::min<int>(value, pruned));
                           scored.outcome[move] = static_cast<std::uint8_t>(outcome);
                           ++worker.histogram[scored.score[move]];
                       });
    }

    [[nodiscard]] std::size_t nextWidth() const {
        if (!m_options.fitsDeadline) {
            return m_options.width;
        }
        const int movesLeft = m_options.toBeat - static_cast<int>(m_layerStarts.size());
        double shares = 0;
        for (int left = std::max(1, movesLeft); left > 0; --left) {
            shares += shareOfWidth(left);
        }
        const Clock::time_point now = Clock::now();
        const double perPosition = std::max(
            1e-9, Seconds(now - m_began).count() / static_cast<double>(m_layerStarts.back() + m_size + 1000));
        const double affordable =
            0.98 * Seconds(m_limits.deadline - now).count() / perPosition * shareOfWidth(movesLeft) / shares;
        return static_cast<std::size_t>(std::clamp(affordable,
                                                   std::min(200.0, static_cast<double>(m_options.width)),
                                                   static_cast<double>(m_options.width)));
    }

    /// Finds the score at which the next depth is full, and gives each worker its part of that depth.
    void choose() noexcept {
        std::size_t room = nextWidth();
        std::size_t tied = 0;
        m_lowest = pruned;
        for (m_cutOff = 0;; ++m_cutOff) {
            tied = 0;
            for (const Worker& worker : m_workers) {
                tied += worker.histogram[m_cutOff];
            }
            m_lowest = tied > 0 ? std::min(m_lowest, m_cutOff) : m_lowest;
            m_isSolved |= m_cutOff == 0 && tied > 0;
            if (m_isSolved || tied >= room || m_cutOff == pruned - 1) {
                break;
            }
            room -= tied;
        }
        m_nextSize = 0;
        for (Worker& worker : m_workers) {
            const std::size_t own = worker.histogram[m_cutOff];
            worker.ties = tied <= room ? own : (own * room + tied - 1) / tied;
            room -= std::min(room, worker.ties);
            tied -= own;
            worker.firstChild = m_nextSize;
            m_nextSize +=
                std::accumulate(worker.histogram.begin(), worker.histogram.begin() + m_cutOff, worker.ties);
        }
    }

    void play(Worker& worker) {
        constexpr std::size_t lag = 16; // Children wait this long for their place in the table of hashes.
        constexpr std::size_t lead = 8; // Parents start to load this much earlier.
        constexpr std::size_t batch = 256;
        std::array<std::uint64_t, lag> hashes{};
        const std::size_t mask =
            std::min(mostSeen(), std::bit_ceil(std::max<std::size_t>(1 << 14, 4 * m_nextSize))) - 1;
        const auto dropIfSeen = [&](std::size_t child) {
            // Threads share the table without a lock: a race lets a repeat through, which does no harm.
            const std::uint64_t hash = hashes[child % lag];
            const std::atomic_ref slot(m_seen[hash >> 32 & mask]);
            if (slot.load(std::memory_order_relaxed) == static_cast<std::uint32_t>(hash)) {
                Ranker::stop(m_next[child]);
            }
            slot.store(static_cast<std::uint32_t>(hash), std::memory_order_relaxed);
        };
        std::uint8_t* const history = &m_history[m_layerStarts.back()];
        std::size_t child = worker.firstChild;
        // Ties are taken evenly from the whole slice; taking the first would narrow the beam to one family.
        const std::size_t tied = worker.histogram[m_cutOff];
        const std::size_t ties = worker.ties;
        std::size_t credit = 0;
        for (std::size_t first = worker.begin; first < worker.end; first += batch) {
            // Which moves are kept cannot be predicted, so they are gathered first, and no branch asks.
            std::array<std::size_t, batch * allMoves.size()> kept;
            std::size_t count = 0;
            for (std::size_t parent = first; parent < std::min(first + batch, worker.end); ++parent) {
                const Scored scored = m_scored[parent];
                unsigned moves = 0;
                for (unsigned move = 0; move < allMoves.size(); ++move) {
                    credit += scored.score[move] == m_cutOff ? ties : 0;
                    const bool takesTie = credit >= tied && scored.score[move] == m_cutOff;
                    credit -= takesTie ? tied : 0;
                    const auto isKept = static_cast<unsigned>(takesTie | (scored.score[move] < m_cutOff));
                    moves |= isKept << move;
                    kept[count] = parent * allMoves.size() + move;
                    count += isKept;
                }
                history[parent] = static_cast<std::uint8_t>(moves);
            }
            for (std::size_t place = 0; place < count; ++place, ++child) {
                platform::prefetchAll(m_layer[kept[std::min(place + lead, count - 1)] / allMoves.size()]);
                const std::size_t parent = kept[place] / allMoves.size();
                const auto move = static_cast<int>(kept[place] % allMoves.size());
                const Scored& scored = m_scored[parent];
                if (child >= worker.firstChild + lag) {
                    dropIfSeen(child - lag);
                }
                hashes[child % lag] =
                    m_ranker.play(m_layer[parent], move, scored.outcome[move], m_next[child]);
                if (scored.score[move] == m_lowest && m_lowest < m_bestScore) {
                    worker.bestChild = child;
                }
                platform::prefetch(&m_seen[hashes[child % lag] >> 32 & mask]);
            }
        }
        for (std::size_t waiting = child - std::min(lag, child - worker.firstChild); waiting < child;
             ++waiting) {
            dropIfSeen(waiting);
        }
    }

    void descend() noexcept {
        std::swap(m_layer, m_next);
        for (Worker& worker : m_workers) {
            if (const auto child = std::exchange(worker.bestChild, std::nullopt)) {
                m_bestChild = *child;
                m_bestDepth = m_layerStarts.size();
                m_bestScore = m_lowest;
            }
        }
        const bool isStuck = m_options.patience && m_layerStarts.size() > m_bestDepth + *m_options.patience;
        const bool hasRoom = m_layerStarts.back() + m_size + m_nextSize <= m_history.size() &&
                             m_layerStarts.size() < m_layerStarts.capacity();
        m_isOver = m_isSolved || isStuck || m_nextSize == 0 || !hasRoom || m_limits.isCancelled();
        if (!m_isOver) {
            descendTo(m_nextSize);
        }
    }

    void descendTo(std::size_t size) {
        m_layerStarts.reserve(mostBeamDepth);
        m_layerStarts.push_back(m_layerStarts.empty() ? 0 : m_layerStarts.back() + m_size);
        m_size = size;
        for (std::size_t thread = 0; thread < m_workers.size(); ++thread) {
            m_workers[thread].begin = size * thread / m_workers.size();
            m_workers[thread].end = size * (thread + 1) / m_workers.size();
        }
    }

    /// To the best position that it met.
    [[nodiscard]] std::string path() const {
        std::string letters(m_bestDepth, ' ');
        std::size_t child = m_bestChild;
        for (std::size_t depth = m_bestDepth; depth-- > 0;) {
            const std::uint8_t* history = &m_history[m_layerStarts[depth]];
            std::size_t parent = 0;
            for (; child >= childrenOf[history[parent]]; ++parent) {
                child -= childrenOf[history[parent]];
            }
            unsigned kept = history[parent];
            for (; child > 0; --child) {
                kept &= kept - 1;
            }
            letters[depth] = letterOf(allMoves[std::countr_zero(kept)]);
            child = parent;
        }
        return letters;
    }

    static constexpr std::array<std::uint8_t, 16> childrenOf{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

    const Ranker& m_ranker;
    BeamOptions m_options;
    const Limits& m_limits;
    Clock::time_point m_began = Clock::now();
    std::vector<Worker> m_workers;
    platform::LargeArray<Position> m_layer;
    platform::LargeArray<Position> m_next;
    platform::LargeArray<Scored> m_scored;
    platform::LargeArray<std::uint8_t> m_history;
    platform::LargeArray<std::uint32_t> m_seen;
    std::vector<std::size_t> m_layerStarts; ///< In `m_history`.
    std::size_t m_size = 0;
    std::size_t m_nextSize = 0;
    std::uint16_t m_cutOff = 0;
    std::uint16_t m_lowest = 0; ///< Of the next depth.
    std::uint16_t m_bestScore = pruned;
    std::size_t m_bestDepth = 0;
    std::size_t m_bestChild = 0;
    bool m_isSolved = false;
    bool m_isOver = false;
};

} // namespace pourslide::slide
