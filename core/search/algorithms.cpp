#include "core/search/algorithms.h"

#include <algorithm>
#include <limits>
#include <queue>
#include <stack>
#include <tuple>
#include <utility>

namespace pourslide::search {

namespace {

/// A map from states to entries.
class EntryOfState {
public:
    [[nodiscard]] std::optional<EntryId> operator[](StateId state) const {
        return state < m_entries.size() && m_entries[state] != none ? std::optional(m_entries[state])
                                                                    : std::nullopt;
    }

    /// Returns `entry`.
    EntryId set(StateId state, EntryId entry) {
        while (state >= m_entries.size()) {
            m_entries.push_back(none);
        }
        return m_entries[state] = entry;
    }

private:
    static constexpr EntryId none = std::numeric_limits<EntryId>::max();
    std::vector<EntryId> m_entries;
};

void breadthFirst(Journal& journal) {
    EntryOfState seen;
    std::queue<EntryId> queue;
    queue.push(seen.set(Space::start, journal.addRoot(Space::start)));
    for (; !queue.empty() && !journal.isOver(); queue.pop()) {
        const EntryId current = queue.front();
        if (journal.isGoal(current)) {
            journal.found(current);
            return;
        }
        for (const Successor& next : journal.expand(current)) {
            if (const auto known = seen[next.state]) {
                journal.skip(next, *known);
            } else {
                queue.push(seen.set(next.state, journal.add(next)));
            }
        }
    }
}

/// It visits states as the recursive version does, which would overflow the call stack on an 8-puzzle.
void depthFirst(Journal& journal) {
    EntryOfState expanded;
    std::stack<EntryId> stack;
    stack.push(journal.addRoot(Space::start));
    while (!stack.empty() && !journal.isOver()) {
        const EntryId current = stack.top();
        stack.pop();
        if (expanded[journal[current].state]) {
            journal.drop(current);
            continue;
        }
        if (journal.isGoal(current)) {
            journal.found(current);
            return;
        }
        expanded.set(journal[current].state, current);
        const EntryId firstChild = journal.size();
        for (const Successor& next : journal.expand(current)) {
            if (const auto known = expanded[next.state]) {
                journal.skip(next, *known);
            } else {
                journal.add(next);
            }
        }
        for (EntryId child = journal.size(); child > firstChild;) {
            stack.push(--child); // In reverse, so that the first comes out first.
        }
    }
}

/// Uniform cost with f = g, greedy with f = h, and A* with f = g + w·h. An expanded state is never reopened:
/// the heuristics are consistent, so only a weight above 1 could find a cheaper way to it.
void bestFirst(Journal& journal) {
    using Ranked = std::tuple<Decimal, Estimate, EntryId>;
    std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> queue;
    EntryOfState best;
    EntryOfState expanded;
    const auto push = [&](EntryId id) {
        const Entry& entry = journal[id];
        queue.emplace(journal.method().f(entry.g, entry.h), entry.h, best.set(entry.state, id));
    };
    push(journal.addRoot(Space::start));
    while (!queue.empty() && !journal.isOver()) {
        const EntryId current = std::get<EntryId>(queue.top());
        queue.pop();
        if (best[journal[current].state] != current) {
            continue; // A cheaper entry has replaced it.
        }
        if (journal.isGoal(current)) {
            journal.found(current);
            return;
        }
        expanded.set(journal[current].state, current);
        for (const Successor& next : journal.expand(current)) {
            const auto known = best[next.state];
            if (!known) {
                push(journal.add(next));
            } else if (journal.method().countsCost() && !expanded[next.state] &&
                       journal[current].g + next.cost < journal[*known].g) {
                push(journal.improve(next, *known));
            } else {
                journal.skip(next, *known);
            }
        }
    }
}

/// The entry that has `state`, among `last` and its ancestors.
std::optional<EntryId> onPath(const Journal& journal, EntryId last, StateId state) {
    while (journal[last].state != state && journal[last].depth > 0) {
        last = journal[last].parent;
    }
    return journal[last].state == state ? std::optional(last) : std::nullopt;
}

constexpr Cost nothingCut = std::numeric_limits<Cost>::max();

/// Searches beneath `current`, to a bound on g + h for IDA* and else on the depth. Returns the least bound
/// that would have let it go further.
Cost searchWithin(Journal& journal, EntryId current, Cost bound) {
    const bool boundsCost = journal.method().countsCost();
    if (const Cost f = journal[current].g + journal[current].h; boundsCost && f > bound) {
        journal.cut(current);
        return f;
    }
    if (journal.isGoal(current)) {
        journal.found(current);
        return nothingCut;
    }
    if (!boundsCost && journal[current].depth == bound) {
        journal.cut(current);
        return bound + 1;
    }
    const Journal::Mark before = journal.mark();
    for (const Successor& next : journal.expand(current)) {
        if (const auto ancestor = onPath(journal, current, next.state)) {
            journal.skip(next, *ancestor);
        } else {
            journal.add(next);
        }
    }
    Cost nextBound = nothingCut;
    for (EntryId child = before.entries, end = journal.size(); child < end && !journal.isOver(); ++child) {
        nextBound = std::min(nextBound, searchWithin(journal, child, bound));
    }
    journal.forgetSince(before);
    return nextBound;
}

/// Iterative deepening and IDA*.
void deepening(Journal& journal) {
    Cost bound = journal.estimate(Space::start);
    while (bound != nothingCut && !journal.isOver()) {
        bound = searchWithin(journal, journal.beginRound(bound), bound);
    }
}

/// The sides take whole depths in turn, so the first state that both have lies on a shortest path.
void bidirectional(Journal& journal) {
    EntryOfState seen;
    std::vector fromStart{seen.set(Space::start, journal.addRoot(Space::start))};
    if (journal.isGoal(fromStart[0])) {
        journal.found(fromStart[0]);
        return;
    }
    const StateId goal = *journal.space().goalToStartFrom();
    std::vector fromGoal{seen.set(goal, journal.addRoot(goal, Side::Goal))};
    while (!fromStart.empty() && !fromGoal.empty() && !journal.isOver()) {
        std::vector<EntryId>& frontier = fromStart.size() <= fromGoal.size() ? fromStart : fromGoal;
        for (const EntryId current : std::exchange(frontier, {})) {
            for (const Successor& next : journal.expand(current)) {
                const auto known = seen[next.state];
                if (!known) {
                    frontier.push_back(seen.set(next.state, journal.add(next)));
                } else if (journal[*known].side == journal[current].side) {
                    journal.skip(next, *known);
                } else {
                    journal.meet(journal.add(next), *known);
                    return;
                }
            }
        }
    }
}

} // namespace

void run(Journal& journal) {
    switch (journal.method().algorithm) {
    case Algorithm::BreadthFirst: breadthFirst(journal); break;
    case Algorithm::DepthFirst: depthFirst(journal); break;
    case Algorithm::UniformCost:
    case Algorithm::Greedy:
    case Algorithm::AStar: bestFirst(journal); break;
    case Algorithm::IterativeDeepening:
    case Algorithm::IdaStar: deepening(journal); break;
    case Algorithm::Bidirectional: bidirectional(journal); break;
    }
}

Summary summaryOf(Space& space, const Method& method, const Rules& rules, Progress& progress) {
    Journal journal(space, method, rules, Journal::Keeps::Counts, progress);
    run(journal);
    return std::move(journal).close().summary;
}

bool isOptimal(const Space& space, const Method& method, const Rules& rules) {
    if (method.algorithm == Algorithm::DepthFirst || method.algorithm == Algorithm::Greedy) {
        return false;
    }
    if (!method.countsCost()) {
        return space.hasUnitCosts();
    }
    const std::optional<Heuristic> heuristic =
        space.heuristicNamed(method.isInformed() ? method.heuristic : noHeuristic);
    const bool isWeighted =
        method.algorithm == Algorithm::AStar && heuristic->name != noHeuristic && method.weight > plainWeight;
    // A goal that is tested as it is made may yet have a cheaper way.
    return heuristic->isConsistent && !isWeighted && rules.goalTest == GoalTest::Taken;
}

} // namespace pourslide::search
