#include "core/jugs/task_search.h"

#include "core/jugs/closed_form.h"
#include "core/jugs/packing.h"
#include "core/jugs/walk.h"
#include "core/search/radix_heap.h"
#include "core/search/state_set.h"
#include "core/team.h"

#include <limits>
#include <numeric>
#include <utility>

namespace pourslide::jugs {

namespace {

/// The largest amount up to the target that is not ruled out at a glance. A search may stop when it finds
/// that.
Amount upperBoundOnNearest(const Task& task) {
    if (task.aim != Aim::Nearest || task.hasTap) {
        return task.target;
    }
    if (task.target >= task.water()) {
        return task.water();
    }
    // A jug that can take all the water is never filled to its brim. So, but for multiples of the others'
    // divisor, one jug holds all the water and the rest hold none.
    Amount divisor = 0;
    for (const Jug jug : task.jugs()) {
        divisor = std::gcd(divisor, task.capacity[jug] < task.water() ? task.capacity[jug] : 0);
        divisor = std::gcd(divisor, task.start[jug] < task.water() ? task.start[jug] : 0);
    }
    return divisor == 0
               ? 0
               : task.target - std::min(task.target % divisor,
                                        ((task.target - task.water()) % divisor + divisor) % divisor);
}

template <std::size_t Words>
class Search {
public:
    Search(const Task& task, std::size_t mostStates)
        : m_task(task), m_packing(task), m_operations(task.operations()), m_weighs(task.cost == Cost::Water),
          // A key of two words counts as three, which leaves room for the priority queue.
          m_mostStates(
              std::min(mostStates, roomForStates / (sizeof(std::uint64_t) * (Words == 2 ? 3 : Words) +
                                                    sizeof(Link) + (m_weighs ? sizeof(Amount) : 0)))),
          m_batchSize(static_cast<Id>(std::clamp<std::size_t>(m_mostStates / 1024, 1, 16'384))),
          m_states(m_mostStates + m_batchSize * m_operations.size()),
          m_upperBound(upperBoundOnNearest(task)) {
        m_links.reserve(m_mostStates + m_batchSize * m_operations.size());
        m_water.reserve(m_weighs ? m_links.capacity() : 0);
        platform::preferHugePages(m_links.data(), m_links.capacity() * sizeof(Link));
        platform::preferHugePages(m_water.data(), m_water.capacity() * sizeof(Amount));
        for (const Operation operation : m_operations) {
            m_packing.perform(m_changes.emplace_back(), operation, 1);
            m_worthTrying.push_back(worthTryingAfter(operation));
        }
        Key start{};
        for (const Jug jug : task.jugs()) {
            m_packing.add(start, jug, task.start[jug]);
        }
        m_states.numberOf(start);
        m_links.push_back({0, 0});
        m_water.push_back(0);
        m_queue.push({0, 0});
    }

    std::optional<Outcome> run(Progress& progress) {
        constexpr Id statesBetweenLooks = 1 << 16;
        for (std::optional<Id> id; (id = m_weighs ? takeCheapest() : takeOldest());) {
            const Amounts held = amountsOf(*id);
            if (m_task.aim == Aim::Nearest ? isAsNearAsCanBe(*id, held) : m_task.isGoal(held)) {
                return wayTo(*id);
            }
            if (m_states.size() > m_mostStates || m_queue.size() > mostQueued) {
                return std::nullopt;
            }
            if (m_taken % statesBetweenLooks == 0) {
                progress.report<std::size_t>(m_states.size(), m_mostStates);
            }
            addToBatch(*id, held);
        }
        if (m_hasOverflowed) {
            return std::nullopt;
        }
        return m_nearest >= 0 ? wayTo(m_nearestId) : noWay();
    }

private:
    using Key = typename search::StateSet<Words>::Key;
    using Id = typename search::StateSet<Words>::Id;

    /// How a state is best reached.
    struct Link {
        Id parent : search::stateIdBits;
        Id operation : 6;
    };

    /// A successor, and how it was reached.
    struct Offer {
        Key key;
        std::uint64_t hash;
        Link link;
        Amount moved;
    };
    /// Bit n stands for operation n.
    using OperationSet = std::uint64_t;

    // With the set's slots, which take up to 540 MB, these stay within 2 GB.
    static constexpr std::size_t roomForStates = 1'050'000'000;
    static constexpr std::size_t mostQueued = 16'000'000;

    [[nodiscard]] std::optional<Id> takeOldest() {
        if (m_taken == m_states.size()) {
            expandBatch();
        }
        return m_taken < m_states.size() ? std::optional(m_taken++) : std::nullopt;
    }

    [[nodiscard]] std::optional<Id> takeCheapest() {
        const auto prefetch = [this](Id id) {
            platform::prefetch(&m_states[id]);
            platform::prefetch(&m_links[id]);
            platform::prefetch(&m_water[id]);
        };
        for (;;) {
            if (m_queue.isEmpty() || m_queue.top(prefetch).cost >= m_cheapestSuccessor) {
                expandBatch();
            }
            if (m_queue.isEmpty()) {
                return std::nullopt;
            }
            const auto [water, id] = m_queue.top(prefetch);
            m_queue.pop();
            if (std::cmp_equal(water, m_water[id])) { // Else a cheaper way has been found since.
                ++m_taken;
                return id;
            }
        }
    }

    /// States wait to be expanded together, until one of their successors might have to be taken next.
    void addToBatch(Id id, const Amounts& held) {
        m_batch.push_back(id);
        if (m_weighs) {
            forEachStep(id, held, [&](Id /*place*/, std::uint64_t moved) {
                m_cheapestSuccessor = std::min(m_cheapestSuccessor, m_water[id] + moved);
            });
        }
        if (m_batch.size() == m_batchSize) {
            expandBatch();
        }
    }

    [[nodiscard]] Amounts amountsOf(Id id) const {
        Amounts held;
        for (const Jug jug : m_task.jugs()) {
            held[jug] = m_packing.amountIn(m_states[id], jug);
        }
        return held;
    }

    bool isAsNearAsCanBe(Id id, const Amounts& held) {
        for (const Jug jug : m_task.jugs()) {
            if (held[jug] > m_nearest && held[jug] <= m_upperBound) {
                m_nearest = held[jug];
                m_nearestId = id;
            }
        }
        return m_nearest == m_upperBound;
    }

    [[nodiscard]] OperationSet allOperations() const { return (OperationSet{1} << m_operations.size()) - 1; }

    /// Two operations on different jugs give the same state in either order. Breadth-first search tries the
    /// earlier of them first, so that state is known by the time that the other order comes up.
    /// The opposite of an operation gives what it gave one step earlier, which is known too, for less water.
    [[nodiscard]] OperationSet worthTryingAfter(Operation last) const {
        OperationSet worthTrying = allOperations();
        const auto uses = [](Operation operation, Jug jug) {
            return operation.source == jug || operation.destination == jug;
        };
        for (std::size_t place = 0; !m_weighs && m_operations[place] != last; ++place) {
            if (!uses(m_operations[place], last.source) && !uses(m_operations[place], last.destination)) {
                worthTrying ^= OperationSet{1} << place;
            }
        }
        const Operation opposite = last.action == Action::Pour   ? pour(last.destination, last.source)
                                   : last.action == Action::Fill ? empty(last.source)
                                                                 : fill(last.source);
        return worthTrying &
               ~(OperationSet{1} << (std::ranges::find(m_operations, opposite) - m_operations.begin()));
    }

    void forEachStep(Id id, const Amounts& held, const auto& visit) const {
        for (OperationSet left = id == 0 ? allOperations() : m_worthTrying[m_links[id].operation]; left != 0;
             left &= left - 1) {
            const auto place = static_cast<Id>(std::countr_zero(left));
            if (const Amount moved = m_task.movedBy(m_operations[place], held); moved > 0) {
                visit(place, moved);
            }
        }
    }

    /// Lists the successors of a few states, and starts to load what is known about them.
    void listSuccessors(std::span<const Id> parents, std::vector<Offer>& offers) const {
        offers.clear();
        for (const Id id : parents) {
            forEachStep(id, amountsOf(id), [&](Id place, Amount moved) {
                Offer& offer = offers.emplace_back();
                for (std::size_t word = 0; word < Words; ++word) {
                    offer.key[word] = m_states[id][word] + m_changes[place][word] * moved;
                }
                offer.hash = m_states.hashOf(offer.key);
                offer.link = {id & ((1U << search::stateIdBits) - 1), place & 63U};
                offer.moved = moved;
                m_states.prefetchSlot(offer.hash);
            });
        }
        for (const Offer& offer : offers) {
            if (const Id likely = m_states.prefetchKey(offer.hash); m_weighs) {
                platform::prefetch(&m_water[likely]);
            }
        }
    }

    [[nodiscard]] bool isNewOrCheaper(const Offer& offer) const {
        const std::optional<Id> known = m_states.find(offer.key, offer.hash);
        return !known || (m_weighs && offer.moved < m_water[*known] - m_water[offer.link.parent]);
    }

    static void forEachFew(std::span<const Id> ids, const auto& visit) {
        constexpr std::size_t few = 16;
        for (std::size_t first = 0; first < ids.size(); first += few) {
            visit(ids.subspan(first, std::min(few, ids.size() - first)));
        }
    }

    /// It changes nothing, so several threads may call it at once.
    [[nodiscard]] std::vector<Offer> usefulSuccessorsOf(std::span<const Id> parents) const {
        std::vector<Offer> useful;
        std::vector<Offer> offers;
        forEachFew(parents, [&](std::span<const Id> few) {
            listSuccessors(few, offers);
            std::ranges::copy_if(offers, std::back_inserter(useful),
                                 [this](const Offer& offer) { return isNewOrCheaper(offer); });
        });
        return useful;
    }

    void expandBatch() {
        constexpr std::size_t leastForAThread = 1024;
        if (m_batch.size() >= 2 * leastForAThread) {
            expandOn(std::min<std::size_t>(coreCount(), m_batch.size() / leastForAThread));
        } else {
            forEachFew(m_batch, [this](std::span<const Id> few) {
                listSuccessors(few, m_offers);
                for (const Offer& offer : m_offers) {
                    settle(offer);
                }
            });
        }
        m_batch.clear();
        m_cheapestSuccessor = std::numeric_limits<std::uint64_t>::max();
    }

    /// Most successors are known, and the time goes into finding that out. So for many states, all cores do
    /// that first. The rest are added in order, which keeps the result the same for any number of cores.
    void expandOn(std::size_t threads) {
        std::vector<std::vector<Offer>> useful(threads);
        inParallel(static_cast<int>(threads), [&](int thread) {
            useful[thread] = usefulSuccessorsOf({m_batch.data() + m_batch.size() * thread / threads,
                                                 m_batch.data() + m_batch.size() * (thread + 1) / threads});
        });
        for (const std::vector<Offer>& offers : useful) {
            for (std::size_t place = 0; place < offers.size(); ++place) {
                constexpr std::size_t lead = 32;
                m_states.prefetchSlot(offers[std::min(place + lead, offers.size() - 1)].hash);
                settle(offers[place]);
            }
        }
    }

    void settle(const Offer& offer) {
        const auto& [key, hash, link, moved] = offer;
        if (m_weighs && moved > std::numeric_limits<Amount>::max() - m_water[link.parent]) {
            m_hasOverflowed = true;
            return;
        }
        const Id id = m_states.numberOf(key, hash);
        const bool isNew = id == m_links.size();
        if (isNew) {
            m_links.push_back(link);
        }
        if (const Amount water = m_weighs ? m_water[link.parent] + moved : 0;
            m_weighs && (isNew || water < m_water[id])) {
            (isNew ? m_water.emplace_back() : m_water[id]) = water;
            m_links[id] = link;
            m_queue.push({static_cast<std::uint64_t>(water), id});
        }
    }

    [[nodiscard]] Outcome wayTo(Id goal) const {
        std::vector<Operation> operations;
        for (Id id = goal; id != 0; id = m_links[id].parent) {
            operations.push_back(m_operations[m_links[id].operation]);
        }
        std::ranges::reverse(operations);
        return {std::make_shared<Walk>(m_task, std::move(operations)),
                m_task.aim == Aim::Nearest ? m_nearest : m_task.target,
                {},
                m_states.size()};
    }

    [[nodiscard]] Outcome noWay() const {
        Outcome outcome{.searchedStates = m_states.size()};
        for (const Jug jug : m_task.jugs()) {
            for (Id id = 0; m_task.goalOf(jug) && id < m_states.size(); ++id) {
                outcome.reach.add(m_packing.amountIn(m_states[id], jug));
            }
        }
        return outcome;
    }

    const Task& m_task;
    Packing m_packing;
    std::span<const Operation> m_operations;
    std::vector<Key> m_changes;              ///< What each operation adds to a key for each unit of water.
    std::vector<OperationSet> m_worthTrying; ///< After each operation.
    bool m_weighs;
    std::size_t m_mostStates;
    Id m_batchSize; ///< The most states that are expanded together.
    search::StateSet<Words> m_states;
    std::vector<Link> m_links;
    std::vector<Amount> m_water;
    search::RadixHeap m_queue;
    std::vector<Id> m_batch; ///< The states that have been taken, and not yet expanded.
    std::uint64_t m_cheapestSuccessor = std::numeric_limits<std::uint64_t>::max(); ///< Of those.
    std::vector<Offer> m_offers;
    Id m_taken = 0;
    bool m_hasOverflowed = false;
    Amount m_upperBound;
    Amount m_nearest = -1;
    Id m_nearestId = 0;
};

} // namespace

std::optional<Outcome> searchTask(const Task& task, std::size_t mostStates, Progress& progress) {
    const std::size_t words = Packing(task).words();
    return words == 1   ? Search<1>(task, mostStates).run(progress)
           : words == 2 ? Search<2>(task, mostStates).run(progress)
           : words == 3 ? Search<3>(task, mostStates).run(progress)
                        : Search<mostJugs>(task, mostStates).run(progress);
}

std::optional<Outcome> quickOutcomeOf(const Task& task, std::size_t mostStates) {
    if (std::optional<Outcome> outcome = closedFormOf(task)) {
        return outcome;
    }
    if (unsolvableReasonOf(task)) {
        return Outcome{};
    }
    Progress unwatched;
    return mostStates > 0 ? searchTask(task, mostStates, unwatched) : std::nullopt;
}

Reach quickReachOf(const Task& task) {
    if (const std::optional<Reach> reach = closedFormReachOf(task)) {
        return *reach;
    }
    Progress unwatched;
    return searchTask(task, search::statesInAMillisecond, unwatched).value_or(Outcome{}).reach;
}

} // namespace pourslide::jugs
