#include "trace.h"

#include <algorithm>

namespace pourslide::jugs {
namespace {

// Every state takes the same number of events, so finding one is a division. Only the goal stops short.
constexpr Step operations = std::tuple_size_v<OperationOrder>;
constexpr Step eventsBeforeTries = 2;
constexpr Step eventsPerState = eventsBeforeTries + operations;

} // namespace

std::optional<Trace> Trace::record(const Puzzle& puzzle, SearchOptions options, Progress& progress) {
    Trace trace(puzzle, options.order);
    const auto reachable = static_cast<std::size_t>(2 * (puzzle.capacity.a + puzzle.capacity.b) /
                                                    std::max<Amount>(1, unit(puzzle)));
    const std::size_t mostTries = std::min(reachable + 1, options.maxStates) * operations;
    trace.m_results.reserve(mostTries);
    options.onTry = [&](NodeId result) {
        trace.m_results.push_back(result);
        if (trace.m_results.size() % 4096 == 0) {
            progress.report(trace.m_results.size(), mostTries);
        }
    };
    trace.m_result = search(puzzle, options);
    if (trace.m_result.end == SearchEnd::TooManyStates) {
        return std::nullopt;
    }
    return trace;
}

NodeId Trace::takenInAll() const {
    return isSolved() ? m_result.path.back() + 1 : static_cast<NodeId>(m_result.nodes.size());
}

Step Trace::lastSearchEvent() const {
    return takenInAll() * eventsPerState - (isSolved() ? operations : 0);
}

Step Trace::lastEvent() const {
    return lastSearchEvent() + (isSolved() ? 2 * hops() : 1);
}

Snapshot Trace::after(Step event) const {
    if (event <= 0) {
        return {};
    }
    const Step searching = std::min(event, lastSearchEvent()) - 1;
    const auto current = static_cast<NodeId>(searching / eventsPerState);
    const Step part = searching % eventsPerState;
    Snapshot snapshot{.kind = part == 0   ? EventKind::Take
                              : part == 1 ? EventKind::Test
                                          : EventKind::Try,
                      .current = current,
                      .taken = current + 1,
                      .attempts = static_cast<int>(std::max<Step>(0, part + 1 - eventsBeforeTries))};
    snapshot.tries = current * operations + snapshot.attempts;
    // Parents never fall from one state to the next, so the children of earlier states come first.
    const auto& nodes = m_result.nodes;
    snapshot.found = static_cast<NodeId>(
        std::ranges::lower_bound(nodes.begin() + 1, nodes.end(), current, {}, &Node::parent) - nodes.begin());
    for (int index = 0; index < snapshot.attempts; ++index) {
        snapshot.found += attempt(current, index).isNew ? 1 : 0;
    }

    const Step past = std::min(event, lastEvent()) - lastSearchEvent();
    if (past > 0 && !isSolved()) {
        snapshot.kind = EventKind::RanDry;
        snapshot.current.reset();
    } else if (past > 0) {
        snapshot.kind = past <= hops() ? EventKind::WalkBack : EventKind::ReadForward;
        snapshot.pathPlace = std::abs(hops() - past);
        snapshot.current = m_result.path[snapshot.pathPlace];
    }
    return snapshot;
}

Attempt Trace::attempt(NodeId id, int index) const {
    const NodeId result = m_results[id * operations + index];
    const Operation operation = m_order[index];
    return {operation, result,
            result != 0 && node(result).parent == id && node(result).operation == operation};
}

Step Trace::eventThatFound(NodeId id) const {
    if (id == 0) {
        return 0;
    }
    const Step index = std::ranges::find(m_order, node(id).operation) - m_order.begin();
    return node(id).parent * eventsPerState + eventsBeforeTries + index + 1;
}

NodeId Trace::firstAtDepth(Step depth) const {
    return static_cast<NodeId>(std::ranges::lower_bound(m_result.nodes, depth, {}, &Node::depth) -
                               m_result.nodes.begin());
}

Step Trace::searchSteps(Grain grain) const {
    switch (grain) {
    case Grain::Operation: break;
    case Grain::State: return takenInAll();
    case Grain::Depth: return node(takenInAll() - 1).depth + 1;
    }
    return lastSearchEvent();
}

Step Trace::length(Grain grain) const {
    const Step ending = lastEvent() - lastSearchEvent();
    // By depth, the walk back is one step and the reading another.
    return searchSteps(grain) + (grain == Grain::Depth ? std::min<Step>(ending, 2) : ending);
}

Step Trace::lastEventOf(Grain grain, Step step) const {
    if (const Step past = step - searchSteps(grain); past >= 0) {
        return lastSearchEvent() + past * (grain == Grain::Depth && isSolved() ? hops() : 1);
    }
    switch (grain) {
    case Grain::Operation: break;
    case Grain::State: return step * eventsPerState;
    case Grain::Depth: return firstAtDepth(step) * eventsPerState;
    }
    return step;
}

Step Trace::stepOf(Grain grain, Step event) const {
    Step low = 0;
    for (Step high = length(grain); low < high;) {
        const Step middle = (low + high) / 2;
        if (lastEventOf(grain, middle) < event) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

} // namespace pourslide::jugs
