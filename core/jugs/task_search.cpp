#include "core/jugs/task_search.h"

#include "core/jugs/closed_form.h"
#include "core/jugs/packing.h"
#include "core/jugs/walk.h"
#include "core/search/state_set.h"
#include "core/team.h"

#include <limits>
#include <numeric>
#include <queue>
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
        m_queue.emplace(0, 0);
    }

    std::optional<Outcome> run(Progress& progress) {
        constexpr Id statesBetweenLooks = 1 << 16;
        for (std::optional<Id> id; (id = take());) {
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
            if (m_weighs) {
                expand(*id, *id + 1);
            } else if (m_taken == m_states.size() || m_taken - m_expanded == m_batchSize) {
                expand(std::exchange(m_expanded, m_taken), *id + 1);
            }
        }
        if (m_hasOverflowed) {
            return std::nullopt;
        }
        return m_nearest >= 0 ? wayTo(m_nearestId) : noWay();
    }

private:
    using Key = typename search::StateSet<Words>::Key;
    using Id = typename search::StateSet<Words>::Id;
    using Queued = std::pair<Amount, Id>;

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

    [[nodiscard]] std::optional<Id> take() {
        if (!m_weighs) {
            return m_taken < m_states.size() ? std::optional(m_taken++) : std::nullopt;
        }
        while (!m_queue.empty()) {
            const auto [water, id] = m_queue.top();
            m_queue.pop();
            if (!m_queue.empty()) {
                platform::prefetch(&m_states[m_queue.top().second]);
                platform::prefetch(&m_water[m_queue.top().second]);
            }
            if (water == m_water[id]) { // Else a cheaper way has been found since.
                ++m_taken;
                return id;
            }
        }
        return std::nullopt;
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
    /// The opposite of an operation gives what it gave one step earlier, which is known too.
    [[nodiscard]] OperationSet worthTryingAfter(Operation last) const {
        OperationSet worthTrying = allOperations();
        const auto uses = [](Operation operation, Jug jug) {
            return operation.source == jug || operation.destination == jug;
        };
        for (std::size_t place = 0; m_operations[place] != last; ++place) {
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

    void addSuccessors(Id id, std::vector<Offer>& offers) const {
        const Amounts held = amountsOf(id);
        for (OperationSet left = id == 0 || m_weighs ? allOperations() : m_worthTrying[m_links[id].operation];
             left != 0; left &= left - 1) {
            const auto place = static_cast<Id>(std::countr_zero(left));
            if (const Amount moved = m_task.movedBy(m_operations[place], held); moved > 0) {
                Offer& offer = offers.emplace_back();
                for (std::size_t word = 0; word < Words; ++word) {
                    offer.key[word] = m_states[id][word] + m_changes[place][word] * moved;
                }
                offer.hash = m_states.hashOf(offer.key);
                offer.link = {id & ((1U << search::stateIdBits) - 1), place & 63U};
                offer.moved = moved;
                m_states.prefetchSlot(offer.hash);
            }
        }
    }

    /// It changes nothing, so several threads may call it at once.
    [[nodiscard]] std::vector<Offer> unknownSuccessorsOf(Id first, Id end) const {
        constexpr Id statesAtOnce = 16;
        std::vector<Offer> unknown;
        std::vector<Offer> offers;
        for (; first < end; first += statesAtOnce, offers.clear()) {
            for (Id id = first; id < std::min(first + statesAtOnce, end); ++id) {
                addSuccessors(id, offers);
            }
            for (const Offer& offer : offers) {
                m_states.prefetchKey(offer.hash);
            }
            std::ranges::copy_if(offers, std::back_inserter(unknown), [&](const Offer& offer) {
                return !m_states.contains(offer.key, offer.hash);
            });
        }
        return unknown;
    }

    /// Most successors are known, and the time goes into finding that out. So for many states, all cores do
    /// that first. The rest are added in order, which keeps the result the same for any number of cores.
    void expand(Id first, Id end) {
        constexpr Id leastForAThread = 1024;
        if (end - first < 2 * leastForAThread) {
            m_offers.clear();
            for (Id id = first; id < end; ++id) {
                addSuccessors(id, m_offers);
            }
            for (const Offer& offer : m_offers) {
                if (const Id likely = m_states.prefetchKey(offer.hash); m_weighs) {
                    platform::prefetch(&m_water[likely]);
                }
            }
            for (const Offer& offer : m_offers) {
                settle(offer);
            }
            return;
        }
        const Id threads = std::min<Id>(coreCount(), (end - first) / leastForAThread);
        std::vector<std::vector<Offer>> unknown(threads);
        inParallel(static_cast<int>(threads), [&](int thread) {
            unknown[thread] = unknownSuccessorsOf(first + (end - first) * thread / threads,
                                                  first + (end - first) * (thread + 1) / threads);
        });
        for (const std::vector<Offer>& offers : unknown) {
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
            m_queue.emplace(water, id);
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
    Id m_batchSize; ///< How many states breadth-first search expands together.
    search::StateSet<Words> m_states;
    std::vector<Link> m_links;
    std::vector<Amount> m_water;
    std::priority_queue<Queued, std::vector<Queued>, std::greater<>> m_queue;
    std::vector<Offer> m_offers;
    Id m_expanded = 0;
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
