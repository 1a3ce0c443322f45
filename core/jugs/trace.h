#pragma once

#include "../progress.h"
#include "../step.h"
#include "search.h"

namespace pourslide::jugs {

enum class EventKind : std::uint8_t {
    Start,      ///< The start is put in the queue.
    Take,       ///< A state leaves the queue.
    Test,       ///< It is tested for the goal.
    Try,        ///< One operation is tried on it. A new result gets its parent and joins the queue.
    RanDry,     ///< The queue is empty.
    WalkBack,   ///< One hop from the goal towards the start.
    ReadForward ///< One hop of the answer.
};

/// One operation tried on one state.
struct Attempt {
    Operation operation;
    NodeId result = 0;
    bool isNew = false;
};

/// The search just after an event. The queue holds the states from `taken` up to, but not, `found`.
struct Snapshot {
    EventKind kind = EventKind::Start;
    std::optional<NodeId> current;
    NodeId taken = 0;
    NodeId found = 1;
    int attempts = 0;   ///< Made on the current state so far.
    Step tries = 0;     ///< Made on all states so far.
    Step pathPlace = 0; ///< While walking or reading the path: where `current` stands in it.
};

/// How much of a search one step covers.
enum class Grain : std::uint8_t { Operation, State, Depth };

/// A recording of `search()`, with random access to every event.
class Trace {
public:
    /// Nothing if the search finds more than `options.maxStates`. Throws `Cancelled`.
    [[nodiscard]] static std::optional<Trace> record(const Puzzle& puzzle, SearchOptions options,
                                                     Progress& progress);

    [[nodiscard]] const Puzzle& puzzle() const { return m_puzzle; }
    [[nodiscard]] const OperationOrder& order() const { return m_order; }
    [[nodiscard]] const SearchResult& result() const { return m_result; }
    [[nodiscard]] const Node& node(NodeId id) const { return m_result.nodes[id]; }
    [[nodiscard]] bool isSolved() const { return m_result.end == SearchEnd::GoalFound; }
    /// The number of operations in the answer.
    [[nodiscard]] Step hops() const { return std::max<Step>(0, std::ssize(m_result.path) - 1); }

    /// Events count from 0, which is `EventKind::Start`.
    [[nodiscard]] Step lastEvent() const;
    [[nodiscard]] Snapshot after(Step event) const;
    /// Only for a state whose operations were tried. `index` is a place in `order()`.
    [[nodiscard]] Attempt attempt(NodeId id, int index) const;
    [[nodiscard]] Step eventThatFound(NodeId id) const;

    /// The first state at this depth; the number of states if none is that deep.
    [[nodiscard]] NodeId firstAtDepth(Step depth) const;

    [[nodiscard]] Step length(Grain grain) const;
    /// The event that ends a step.
    [[nodiscard]] Step lastEventOf(Grain grain, Step step) const;
    /// The step that an event belongs to.
    [[nodiscard]] Step stepOf(Grain grain, Step event) const;

private:
    Trace(const Puzzle& puzzle, const OperationOrder& order) : m_puzzle(puzzle), m_order(order) {}

    [[nodiscard]] NodeId takenInAll() const;
    [[nodiscard]] Step lastSearchEvent() const;
    [[nodiscard]] Step searchSteps(Grain grain) const;

    Puzzle m_puzzle;
    OperationOrder m_order;
    SearchResult m_result;
    std::vector<NodeId> m_results; ///< Where each try led, in the order they were made.
};

} // namespace pourslide::jugs
