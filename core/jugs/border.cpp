#include "border.h"

#include <algorithm>
#include <limits>

namespace pourslide::jugs {
namespace {

constexpr std::size_t blockSize = 64;
constexpr NodeId none = std::numeric_limits<NodeId>::max();

std::size_t indexOf(Wall wall) {
    return 2 * static_cast<std::size_t>(wall.jug) + (wall.isFull ? 1 : 0);
}

} // namespace

Border::Border(const Puzzle& puzzle, const std::vector<Node>& nodes) {
    for (const Wall wall : allWalls) {
        Side& side = m_sides[indexOf(wall)];
        const Amount level = wall.isFull ? puzzle.capacity[wall.jug] : 0;
        for (NodeId id = 0; id < std::ssize(nodes); ++id) {
            if (nodes[id].state[wall.jug] == level) {
                side.states.emplace_back(nodes[id].state[other(wall.jug)], id);
            }
        }
        std::ranges::sort(side.states);
        side.earliestOfBlock.assign(side.states.size() / blockSize + 1, none);
        for (std::size_t i = 0; i < side.states.size(); ++i) {
            side.earliestOfBlock[i / blockSize] =
                std::min(side.earliestOfBlock[i / blockSize], side.states[i].second);
        }
    }
}

std::optional<NodeId> Border::earliest(Wall wall, Amount least, Amount most) const {
    const auto& [states, earliestOfBlock] = m_sides[indexOf(wall)];
    std::size_t at = std::ranges::lower_bound(states, std::pair(least, NodeId{0})) - states.begin();
    const std::size_t end = std::ranges::upper_bound(states, std::pair(most, none)) - states.begin();
    NodeId earliest = none;
    while (at < end) {
        const bool takesBlock = at % blockSize == 0 && at + blockSize <= end;
        earliest = std::min(earliest, takesBlock ? earliestOfBlock[at / blockSize] : states[at].second);
        at += takesBlock ? blockSize : 1;
    }
    return earliest == none ? std::nullopt : std::optional(earliest);
}

} // namespace pourslide::jugs
