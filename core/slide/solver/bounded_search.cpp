#include "core/slide/solver/bounded_search.h"

#include "core/team.h"

#include <atomic>
#include <mutex>
#include <span>

namespace pourslide::slide {
namespace {

constexpr std::size_t batch = 32;

/// A position, and how the search came to it.
struct Visit {
    Position position;
    std::array<std::uint64_t, mostBound / 32> moves; ///< Two bits each.
    std::uint32_t depth;

    [[nodiscard]] std::string letters() const {
        std::string letters;
        for (std::uint32_t step = 0; step < depth; ++step) {
            letters += letterOf(allMoves[moves[step / 32] >> step % 32 * 2 & 3]);
        }
        return letters;
    }
};

/// A depth-first search that takes a batch of positions off its stack at a time, so that their table entries
/// load together.
class Walker {
public:
    Walker(const Estimator& estimator, int bound, std::size_t memorySize)
        : m_estimator(estimator), m_bound(bound), m_memory(memorySize) {}

    void startAt(std::span<const Visit> visits) {
        std::ranges::copy(visits, m_stack->data());
        m_size = visits.size();
    }

    [[nodiscard]] std::span<const Visit> stack() const { return {m_stack->data(), m_size}; }
    [[nodiscard]] std::uint64_t expanded() const { return m_expanded; }

    /// Replaces up to a batch of positions from the top with their children. True if the top one is then
    /// sorted.
    bool expand() {
        const std::span taken = stack().last(std::min(batch, m_size));
        m_size -= taken.size();
        std::array<Visit, batch> parents;
        std::array<Estimator::Probe, 4 * batch> probes;
        Estimator::Probe* end = probes.data();
        std::size_t count = 0;
        for (const Visit& visit : taken) {
            parents[count] = visit;
            count += remember(visit) ? 1 : 0;
        }
        for (const Visit& parent : std::span(parents).first(count)) {
            end = m_estimator.list(parent.position, movesLeft(parent), end);
        }
        m_expanded += count;

        // Survivors are gathered first: whether a move survives cannot be predicted, so no branch asks.
        const std::span probed(probes.data(), end);
        m_estimator.fetch(probed);
        m_estimator.read(probed);
        std::array<const Estimator::Probe*, 4 * batch> survivors;
        std::size_t surviving = 0;
        for (const Estimator::Probe& probe : probed) {
            survivors[surviving] = &probe;
            surviving += Estimator::estimateAfter(probe).lowerBound() < movesLeft(visitOf(probe)) ? 1 : 0;
        }
        for (const Estimator::Probe* probe : std::span(survivors).first(surviving)) {
            const Visit& parent = visitOf(*probe);
            Visit& child = (*m_stack)[m_size++];
            m_estimator.play(parent.position, *probe->change, probe->outcome, child.position);
            platform::prefetch(&slotOf(child.position.cells));
            child.moves = parent.moves;
            child.moves[parent.depth / 32] =
                parent.moves[parent.depth / 32] | static_cast<std::uint64_t>(probe->change->move)
                                                      << parent.depth % 32 * 2;
            child.depth = parent.depth + 1;
            if (child.position.manhattan == 0) {
                return true;
            }
        }
        return false;
    }

private:
    /// The stack is in order of depth, and holds the children of one batch at most for each.
    using Stack = std::array<Visit, 4 * batch * mostBound>;

    /// A position is the first member of its visit.
    [[nodiscard]] static const Visit& visitOf(const Estimator::Probe& probe) {
        return *reinterpret_cast<const Visit*>(probe.parent);
    }
    [[nodiscard]] int movesLeft(const Visit& visit) const { return m_bound - static_cast<int>(visit.depth); }
    [[nodiscard]] PackedCells& slotOf(PackedCells cells) const {
        return m_memory[Estimator::hashOf(cells) >> 32 & (m_memory.size() - 1)];
    }

    /// False if this position was already expanded with as many moves left. A slot holds the whole board,
    /// less the last cell, which follows from the rest; so no chance match of hashes can spoil a proof.
    [[nodiscard]] bool remember(const Visit& visit) const {
        PackedCells& slot = slotOf(visit.position.cells);
        const PackedCells entry = visit.position.cells << 8 | static_cast<unsigned>(movesLeft(visit));
        const bool isNew = slot - entry > static_cast<unsigned>(255 - movesLeft(visit));
        slot = entry;
        return isNew;
    }

    const Estimator& m_estimator;
    int m_bound;
    platform::LargeArray<PackedCells> m_memory;
    std::unique_ptr<Stack> m_stack = std::make_unique_for_overwrite<Stack>();
    std::size_t m_size = 0;
    std::uint64_t m_expanded = 0;
};

/// Goes breadth first until there are enough subtrees to share. Returns a solution if it meets one.
std::optional<std::string> splitUp(const Estimator& estimator, std::vector<Visit>& roots, int bound,
                                   std::size_t enough) {
    Walker walker(estimator, bound, std::bit_ceil(8 * enough));
    while (!roots.empty() && roots.size() < enough) {
        std::vector<Visit> deeper;
        for (std::size_t first = 0; first < roots.size(); first += batch) {
            walker.startAt(std::span(roots).subspan(first, std::min(batch, roots.size() - first)));
            if (walker.expand()) {
                return walker.stack().back().letters();
            }
            deeper.insert(deeper.end(), walker.stack().begin(), walker.stack().end());
        }
        roots = std::move(deeper);
    }
    return std::nullopt;
}

} // namespace

BoundedResult searchWithin(const Estimator& estimator, const Position& start, int bound,
                           std::uint64_t expected, const Limits& limits) {
    constexpr std::uint64_t leastWorthSharing = 20'000;
    const int threads = expected < leastWorthSharing ? 1 : limits.threads;
    std::vector<Visit> roots{{start, {}, 0}};
    if (auto letters =
            splitUp(estimator, roots, bound,
                    threads == 1 ? 1 : std::min<std::size_t>(expected / 200, std::size_t{1500} * threads))) {
        return {BoundedResult::End::Found, std::move(*letters)};
    }

    constexpr std::uint64_t mostMemorySlots = 1 << 23; // 128 MB for all the threads together.
    const std::size_t slots =
        std::bit_floor(std::max<std::uint64_t>(1024, std::min(expected, mostMemorySlots) / threads));
    const std::size_t chunk = std::clamp<std::size_t>(roots.size() / (std::size_t{64} * threads), 1, 8);
    BoundedResult result{BoundedResult::End::NoneExists};
    std::mutex mutex;
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> isOver = false;
    inParallel(threads, [&](int /*thread*/) {
        Walker walker(estimator, bound, slots);
        bool isSolved = false;
        bool isStopped = false;
        for (unsigned round = 1; !isSolved && !isStopped && !isOver.load(std::memory_order_relaxed);
             ++round) {
            if (walker.stack().empty()) {
                const std::size_t first = next.fetch_add(chunk);
                if (first >= roots.size()) {
                    break;
                }
                walker.startAt(std::span(roots).subspan(first, std::min(chunk, roots.size() - first)));
            }
            isSolved = with(limits.instructions, [&] { return walker.expand(); });
            isStopped = round % 256 == 0 && limits.areReached();
        }
        const std::scoped_lock lock(mutex);
        result.expanded += walker.expanded();
        if (isSolved) {
            result.end = BoundedResult::End::Found;
            result.letters = walker.stack().back().letters();
        } else if (isStopped && result.end != BoundedResult::End::Found) {
            result.end = BoundedResult::End::Stopped;
        }
        isOver = isOver || isSolved || isStopped;
    });
    return result;
}

} // namespace pourslide::slide
