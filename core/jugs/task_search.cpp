#include "core/jugs/task_search.h"

#include "core/jugs/closed_form.h"
#include "core/jugs/packing.h"
#include "core/jugs/walk.h"
#include "core/search/state_set.h"

#include <limits>
#include <numeric>
#include <queue>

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
          m_mostStates(std::min(
              mostStates, roomForStates / (sizeof(Key) + sizeof(Link) + (m_weighs ? sizeof(Amount) : 0)))),
          m_states(m_mostStates + m_operations.size()), m_upperBound(upperBoundOnNearest(task)) {
        m_links.reserve(m_mostStates + m_operations.size());
        m_water.reserve(m_weighs ? m_links.capacity() : 0);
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
            expand(*id, held);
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

    void expand(Id id, const Amounts& held) {
        const Key from = m_states[id];
        for (Id place = 0; place < m_operations.size(); ++place) {

            const Amount moved = m_task.movedBy(m_operations[place], held);
            if (moved > 0) {
                Key key = from;
                m_packing.perform(key, m_operations[place], moved);
                offer(key, {id & ((1U << search::stateIdBits) - 1), place & 63U}, moved);
            }
        }
    }

    void offer(const Key& key, Link link, Amount moved) {
        if (m_weighs && moved > std::numeric_limits<Amount>::max() - m_water[link.parent]) {
            m_hasOverflowed = true;
            return;
        }
        const Id id = m_states.numberOf(key);
        const bool isNew = id == m_links.size();
        if (isNew) {
            m_links.push_back(link);
        }
        if (const Amount water = m_weighs ? m_water[link.parent] + moved : 0;
            m_weighs && (isNew || water < m_water[id])) {
            m_water.resize(m_links.size());
            m_water[id] = water;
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
    bool m_weighs;
    std::size_t m_mostStates;
    search::StateSet<Words> m_states;
    std::vector<Link> m_links;
    std::vector<Amount> m_water;
    std::priority_queue<Queued, std::vector<Queued>, std::greater<>> m_queue;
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
           : words <= 3 ? Search<3>(task, mostStates).run(progress)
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
