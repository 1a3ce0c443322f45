#include "core/installed/jugs/search.h"

#include <algorithm>
#include <memory_resource>
#include <queue>
#include <unordered_map>

namespace pourslide::jugs {
namespace {

struct StateHash {
    std::size_t operator()(State state) const noexcept {
        return static_cast<std::size_t>(state.a) * 1'000'003U + static_cast<std::size_t>(state.b);
    }
};

/// Follows the parents from `goal` back to the start, then reads them forwards.
std::vector<NodeId> pathTo(NodeId goal, const std::vector<Node>& nodes) {
    std::vector<NodeId> path{goal};
    while (path.back() != 0) {
        path.push_back(nodes[path.back()].parent);
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace

SearchResult search(const Puzzle& puzzle, const SearchOptions& options) {
    std::pmr::monotonic_buffer_resource memory; // Frees the map at a stroke, not entry by entry.
    std::pmr::unordered_map<State, NodeId, StateHash> seen(&memory);
    std::vector<Node> nodes{Node{}};
    std::queue<NodeId> queue;
    seen[State{}] = 0;
    queue.push(0);

    while (!queue.empty()) {
        const NodeId id = queue.front();
        queue.pop();
        const Node current = nodes[id];
        if (isGoal(puzzle, current.state)) {
            std::vector<NodeId> path = pathTo(id, nodes);
            return {SearchEnd::GoalFound, std::move(nodes), std::move(path)};
        }
        for (const Operation operation : options.order) {
            const State next = apply(puzzle, current.state, operation);
            const auto [entry, isNew] = seen.try_emplace(next, static_cast<NodeId>(nodes.size()));
            if (isNew) {
                if (nodes.size() == options.maxStates) {
                    return {SearchEnd::TooManyStates, std::move(nodes), {}};
                }
                nodes.push_back({next, id, current.depth + 1, operation});
                queue.push(entry->second);
            }
            if (options.onTry) {
                options.onTry(entry->second);
            }
        }
    }
    return {SearchEnd::QueueEmpty, std::move(nodes), {}};
}

std::vector<Operation> operationsOf(const SearchResult& result) {
    std::vector<Operation> operations;
    for (std::size_t i = 1; i < result.path.size(); ++i) {
        operations.push_back(result.nodes[result.path[i]].operation);
    }
    return operations;
}

} // namespace pourslide::jugs
