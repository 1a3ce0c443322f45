#pragma once

#include "core/installed/jugs/rules.h"

#include <cstddef>
#include <functional>
#include <vector>

namespace pourslide::jugs {

/// A state's number. States are numbered in the order they are found, and the start is 0.
using NodeId = std::int32_t;

/// A state that the search has found, and how it got there. The start is its own parent.
struct Node {
    State state;
    NodeId parent = 0;
    std::int32_t depth = 0;
    Operation operation; ///< Leads from the parent to `state`.
};

enum class SearchEnd : std::uint8_t { GoalFound, QueueEmpty, TooManyStates };

struct SearchResult {
    SearchEnd end = SearchEnd::QueueEmpty;
    std::vector<Node> nodes;
    std::vector<NodeId> path; ///< From the start to the goal; empty unless a goal was found.
};

struct SearchOptions {
    OperationOrder order = defaultOrder;
    std::size_t maxStates = 1'000'000;
    /// Called after every try, in order, with the state that the try led to.
    std::function<void(NodeId)> onTry;
};

/// Breadth-first search. It tests for the goal as a state leaves the queue.
[[nodiscard]] SearchResult search(const Puzzle& puzzle, const SearchOptions& options = {});

/// The operations along the path that the search found.
[[nodiscard]] std::vector<Operation> operationsOf(const SearchResult& result);

} // namespace pourslide::jugs
