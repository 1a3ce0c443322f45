#include "core/slide/solver/bounded_search.h"

#include "core/team.h"

#include <atomic>
#include <deque>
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
    std::uint32_t slot; ///< Its place in the memory of expanded positions.

    [[nodiscard]] std::string letters() const {
        std::string letters;
        for (std::uint32_t step = 0; step < depth; ++step) {
            letters += letterOf(allMoves[moves[step / 32] >> step % 32 * 2 & 3]);
        }
        return letters;
    }
};

/// A stack of pointers with a fixed capacity, so that a push checks nothing.
class VisitStack {
public:
    explicit VisitStack(std::size_t capacity) : m_visits(capacity) {}

    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] std::span<Visit* const> top(std::size_t count) const {
        return {&m_visits[m_size - count], count};
    }

    /// The result is valid until the next push.
    std::span<Visit* const> pop(std::size_t count) {
        m_size -= count;
        return {&m_visits[m_size], count};
    }
    void push(std::span<Visit* const> visits) {
        std::ranges::copy(visits, &m_visits[m_size]);
        m_size += visits.size();
    }

private:
    std::vector<Visit*> m_visits;
    std::size_t m_size = 0;
};

/// A depth-first search that takes a batch of positions off its stack at a time, so that their table entries
/// load together. The stack is in order of depth, and holds the children of one batch at most for each depth.
class Walker {
public:
    Walker(const Estimator& estimator, int bound, std::size_t memorySize)
        : m_estimator(estimator), m_bound(bound), m_memory(memorySize), m_stack(mostChildren * (bound + 2)),
          m_unused(mostChildren * (bound + 2)) {}

    [[nodiscard]] bool isEmpty() const { return m_stack.size() == 0; }
    [[nodiscard]] const Visit& top() const { return *m_stack.top(1).front(); }
    [[nodiscard]] std::uint64_t expanded() const { return m_expanded; }

    void push(std::span<const Visit> visits) {
        for (const Visit& visit : visits) {
            Visit& copy = *pushUnused(1).front() = visit;
            copy.slot = slotOf(visit);
        }
    }

    void moveAllTo(std::vector<Visit>& visits) {
        const std::span all = m_stack.pop(m_stack.size());
        for (const Visit* visit : all) {
            visits.push_back(*visit);
        }
        m_unused.push(all);
    }

    /// Replaces up to a batch of positions from the top with their children. True if the top one is then
    /// sorted, which ends the search.
    bool expand() {
        std::array<Visit*, batch> parents;
        const std::span taken(
            parents.begin(),
            std::ranges::copy(m_stack.pop(std::min(batch, m_stack.size())), parents.begin()).out);
        std::array<Estimator::Probe, mostChildren> probes;
        const std::span probed(probes.data(), listMoves(taken, probes.data()));
        m_estimator.fetch(probed);
        m_estimator.read(probed);
        const bool isSolved = pushChildren(probed);
        m_unused.push(taken);
        return isSolved;
    }

private:
    static constexpr std::size_t mostChildren = allMoves.size() * batch;
    static_assert(mostChildren <= Estimator::mostProbes);

    std::span<Visit* const> pushUnused(std::size_t count) {
        while (m_unused.size() < count) {
            m_unused.push(std::array{&m_visits.emplace_back()});
        }
        m_stack.push(m_unused.pop(count));
        return m_stack.top(count);
    }

    /// Here and below, those that pass a test are gathered first. The test cannot be predicted, so no branch
    /// asks.
    Estimator::Probe* listMoves(std::span<Visit* const> parents, Estimator::Probe* probes) {
        std::array<const Visit*, batch> unseen;
        std::size_t count = 0;
        for (const Visit* parent : parents) {
            unseen[count] = parent;
            count += remember(*parent) ? 1 : 0;
        }
        m_expanded += count;
        for (const Visit* parent : std::span(unseen).first(count)) {
            probes = m_estimator.list(parent->position, movesLeft(*parent), probes);
        }
        return probes;
    }

    /// Pushes those that are within the bound, and stops at one that is sorted.
    bool pushChildren(std::span<const Estimator::Probe> probes) {
        std::array<const Estimator::Probe*, mostChildren> survivors;
        std::size_t count = 0;
        for (const Estimator::Probe& probe : probes) {
            survivors[count] = &probe;
            count += probe.summary.lowerBound() < movesLeft(visitOf(probe)) ? 1 : 0;
        }
        const std::span children = pushUnused(count);
        for (std::size_t place = 0; place < count; ++place) {
            play(*survivors[place], *children[place]);
            if (survivors[place]->summary.boundOf(0) == 0) {
                m_stack.pop(count - place - 1);
                return true;
            }
        }
        for (const Visit* child : children) {
            platform::prefetch(&m_memory[child->slot]);
        }
        return false;
    }

    void play(const Estimator::Probe& probe, Visit& child) const {
        const Visit& parent = visitOf(probe);
        const std::uint32_t depth = parent.depth;
        Estimator::play(parent.position, *probe.change, probe.summary, child.position);
        child.moves = parent.moves;
        child.moves[depth / 32] = parent.moves[depth / 32] | static_cast<std::uint64_t>(probe.change->move)
                                                                 << depth % 32 * 2;
        child.depth = depth + 1;
        child.slot = slotOf(child);
    }

    /// A position is the first member of its visit.
    [[nodiscard]] static const Visit& visitOf(const Estimator::Probe& probe) {
        return *reinterpret_cast<const Visit*>(probe.parent);
    }
    [[nodiscard]] int movesLeft(const Visit& visit) const { return m_bound - static_cast<int>(visit.depth); }

    /// Most positions have hardly a move to spare, and few descendants. They are not worth a wait for memory,
    /// so they share the first slots, which stay in the cache.
    [[nodiscard]] std::uint32_t slotOf(const Visit& visit) const {
        constexpr std::size_t cachedSlots = 1 << 14;
        const Summary summary = visit.position.summary;
        const int spareMoves = 2 * movesLeft(visit) - summary.boundOf(0) - summary.boundOf(1);
        const std::size_t slots = spareMoves <= 4 ? cachedSlots : m_memory.size();
        return static_cast<std::uint32_t>(Estimator::hashOf(visit.position.cells) >> 32 & (slots - 1) &
                                          (m_memory.size() - 1));
    }

    /// False if this position was already expanded with as many moves left. A slot holds the whole board,
    /// less the last cell, which follows from the rest; so no chance match of hashes can spoil a proof.
    [[nodiscard]] bool remember(const Visit& visit) const {
        PackedCells& slot = m_memory[visit.slot];
        const PackedCells entry = visit.position.cells << 8 | static_cast<unsigned>(movesLeft(visit));
        const bool isNew = slot - entry > static_cast<unsigned>(255 - movesLeft(visit));
        slot = entry;
        return isNew;
    }

    const Estimator& m_estimator;
    int m_bound;
    platform::LargeArray<PackedCells> m_memory;
    std::deque<Visit> m_visits; ///< Each is on one of the two stacks.
    VisitStack m_stack;
    VisitStack m_unused;
    std::uint64_t m_expanded = 0;
};

/// Goes breadth first until there are enough subtrees to share. Returns a solution if it meets one.
std::optional<std::string> splitUp(const Estimator& estimator, std::vector<Visit>& roots, int bound,
                                   std::size_t enough) {
    Walker walker(estimator, bound, std::bit_ceil(8 * enough));
    while (!roots.empty() && roots.size() < enough) {
        std::vector<Visit> deeper;
        for (std::size_t first = 0; first < roots.size(); first += batch) {
            walker.push(std::span(roots).subspan(first, std::min(batch, roots.size() - first)));
            if (walker.expand()) {
                return walker.top().letters();
            }
            walker.moveAllTo(deeper);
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
    std::vector<Visit> roots{{start, {}, 0, 0}};
    if (auto letters =
            splitUp(estimator, roots, bound,
                    threads == 1 ? 1 : std::min<std::size_t>(expected / 400, std::size_t{1500} * threads))) {
        return {BoundedResult::End::Found, std::move(*letters)};
    }

    constexpr std::uint64_t mostMemorySlots = 1 << 21; // 32 MB for all the threads together.
    const std::size_t slots =
        std::bit_floor(std::max<std::uint64_t>(1024, std::min(expected / 2, mostMemorySlots) / threads));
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
            if (walker.isEmpty()) {
                const std::size_t first = next.fetch_add(chunk);
                if (first >= roots.size()) {
                    break;
                }
                walker.push(std::span(roots).subspan(first, std::min(chunk, roots.size() - first)));
            }
            isSolved = with(limits.instructions, [&] { return walker.expand(); });
            isStopped = round % 256 == 0 && limits.areReached();
        }
        const std::scoped_lock lock(mutex);
        result.expanded += walker.expanded();
        if (isSolved) {
            result.end = BoundedResult::End::Found;
            result.letters = walker.top().letters();
        } else if (isStopped && result.end != BoundedResult::End::Found) {
            result.end = BoundedResult::End::Stopped;
        }
        isOver = isOver || isSolved || isStopped;
    });
    return result;
}

} // namespace pourslide::slide
