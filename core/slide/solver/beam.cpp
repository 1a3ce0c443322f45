#include "core/slide/solver/beam.h"

#include "core/slide/solver/team.h"

#include <atomic>
#include <barrier>
#include <numeric>

namespace pourslide::slide {
namespace {

constexpr std::size_t scoreCount = 2048;
constexpr std::uint16_t pruned = scoreCount - 1;
constexpr std::size_t batch = 24;

/// The tables' excesses count a quarter more than they would in a sum of the two lower bounds: what they see
/// of the tiles being in each other's way is only part of it. The weights were tuned on generated boards.
std::uint16_t scoreOf(const Estimate& estimate) {
    return static_cast<std::uint16_t>(
        std::min<int>(pruned - 1, 4 * estimate.manhattan + 5 * (estimate.direct + estimate.mirror)));
}

/// The share of the full width that a depth gets, by the moves that are left. Near the goal the estimate is
/// nearly exact, and width would be wasted.
double shareOfWidth(int movesLeft) {
    return std::clamp((movesLeft - 6) / 40.0, 0.05, 1.0);
}

/// Each depth takes two passes, which the threads share by slices: one scores every move, and one plays the
/// best. Children stay in the order of their parents, so one byte for each position, the moves that were
/// played from it, is enough to find the path again.
class Beam {
public:
    Beam(const Estimator& estimator, const Position& start, BeamOptions options, const Limits& limits)
        : m_estimator(estimator), m_options(options), m_limits(limits),
          m_workers(options.width < 2000 ? 1 : limits.threads), m_layer(options.width), m_next(options.width),
          m_scored(options.width), m_history(options.width * std::clamp(options.toBeat, 160, 400)) {
        m_layer[0] = start;
    }

    std::optional<std::string> search() {
        const auto threads = static_cast<int>(m_workers.size());
        std::barrier scored(threads, [this]() noexcept { choose(); });
        std::barrier played(threads, [this]() noexcept { descend(); });
        m_seen = platform::LargeArray<std::uint32_t>(mostSeen());
        descendTo(1);
        inParallel(threads, [&](int thread) {
            while (!m_isOver) {
                score(m_workers[thread]);
                scored.arrive_and_wait();
                play(m_workers[thread]);
                played.arrive_and_wait();
            }
        });
        return m_isSolved ? std::optional(path()) : std::nullopt;
    }

private:
    struct Scored {
        std::array<std::uint16_t, allMoves.size()> score;
        std::array<std::uint8_t, allMoves.size()> outcome;
    };

    struct alignas(64) Worker {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::size_t firstChild = 0;
        std::size_t ties = 0; ///< How many moves with just the cut-off score it may play.
        std::array<std::uint32_t, scoreCount> histogram{};
    };

    [[nodiscard]] std::size_t mostSeen() const {
        return std::bit_ceil(std::max<std::size_t>(1 << 14, 4 * m_options.width));
    }

    void score(Worker& worker) {
        worker.histogram.fill(0);
        const int mostLeft = m_options.toBeat - static_cast<int>(m_layerStarts.size()) - 1;
        std::array<std::array<Estimator::Probe, 4 * batch>, 2> probes; // One is read while the other loads.
        Estimator::Probe* waitingEnd = probes[1].data();
        for (std::size_t begin = worker.begin, turn = 0; begin < worker.end + batch;
             begin += batch, turn ^= 1) {
            Estimator::Probe* end = probes[turn].data();
            for (std::size_t parent = begin; parent < std::min(begin + batch, worker.end); ++parent) {
                m_scored[parent].score.fill(pruned);
                end = m_estimator.probe(m_layer[parent], end);
            }
            m_estimator.read({probes[turn ^ 1].data(), waitingEnd});
            for (const Estimator::Probe* probe = probes[turn ^ 1].data(); probe != waitingEnd; ++probe) {
                const Estimate estimate = Estimator::estimateAfter(*probe);
                const std::uint16_t value = estimate.lowerBound() > mostLeft ? pruned : scoreOf(estimate);
                Scored& scored = m_scored[probe->parent - m_layer.data()];
                scored.score[static_cast<std::size_t>(probe->change->move)] = value;
                scored.outcome[static_cast<std::size_t>(probe->change->move)] =
                    static_cast<std::uint8_t>(probe->outcome);
                ++worker.histogram[value];
            }
            waitingEnd = end;
        }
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
        for (m_cutOff = 0;; ++m_cutOff) {
            tied = 0;
            for (const Worker& worker : m_workers) {
                tied += worker.histogram[m_cutOff];
            }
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
        std::array<std::uint64_t, lag> hashes{};
        const std::size_t mask =
            std::min(mostSeen(), std::bit_ceil(std::max<std::size_t>(1 << 14, 4 * m_nextSize))) - 1;
        const auto dropIfSeen = [&](std::size_t child) {
            // Threads share the table without a lock: a race lets a repeat through, which does no harm.
            const std::uint64_t hash = hashes[child % lag];
            const std::atomic_ref slot(m_seen[hash >> 32 & mask]);
            if (slot.load(std::memory_order_relaxed) == static_cast<std::uint32_t>(hash)) {
                m_next[child].moves = 0;
            }
            slot.store(static_cast<std::uint32_t>(hash), std::memory_order_relaxed);
        };
        std::uint8_t* const history = &m_history[m_layerStarts.back()];
        std::size_t child = worker.firstChild;
        // Ties are taken evenly from the whole slice; taking the first would narrow the beam to one family.
        const std::size_t tied = worker.histogram[m_cutOff];
        std::size_t credit = 0;
        for (std::size_t parent = worker.begin; parent < worker.end; ++parent) {
            const Scored scored = m_scored[parent];
            unsigned kept = 0;
            for (unsigned move = 0; move < allMoves.size(); ++move) {
                credit += scored.score[move] == m_cutOff ? worker.ties : 0;
                const bool takesTie = credit >= tied && scored.score[move] == m_cutOff;
                credit -= takesTie ? tied : 0;
                kept |= static_cast<unsigned>(takesTie | (scored.score[move] < m_cutOff)) << move;
            }
            history[parent] = static_cast<std::uint8_t>(kept);
            for (; kept != 0; kept &= kept - 1, ++child) {
                const int move = std::countr_zero(kept);
                m_estimator.play(m_layer[parent], m_estimator.changeOf(m_layer[parent], move),
                                 scored.outcome[move], m_next[child]);
                if (child >= worker.firstChild + lag) {
                    dropIfSeen(child - lag);
                }
                hashes[child % lag] = Estimator::hashOf(m_next[child].cells);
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
        const bool hasRoom = m_layerStarts.back() + m_size + m_nextSize <= m_history.size() &&
                             m_layerStarts.size() < m_layerStarts.capacity();
        m_isOver = m_isSolved || m_nextSize == 0 || !hasRoom || m_limits.isCancelled();
        if (!m_isOver) {
            descendTo(m_nextSize);
        }
    }

    void descendTo(std::size_t size) {
        m_layerStarts.reserve(1000);
        m_layerStarts.push_back(m_layerStarts.empty() ? 0 : m_layerStarts.back() + m_size);
        m_size = size;
        for (std::size_t thread = 0; thread < m_workers.size(); ++thread) {
            m_workers[thread].begin = size * thread / m_workers.size();
            m_workers[thread].end = size * (thread + 1) / m_workers.size();
        }
    }

    /// The last depth holds the sorted board alone.
    [[nodiscard]] std::string path() const {
        std::string letters(m_layerStarts.size(), ' ');
        std::size_t child = 0;
        for (std::size_t depth = m_layerStarts.size(); depth-- > 0;) {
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

    const Estimator& m_estimator;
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
    bool m_isSolved = false;
    bool m_isOver = false;
};

} // namespace

std::optional<std::string> beamSearch(const Estimator& estimator, const Position& start, BeamOptions options,
                                      const Limits& limits) {
    return Beam(estimator, start, options, limits).search();
}

} // namespace pourslide::slide
