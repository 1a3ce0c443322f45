#include "plan.h"

#include "chain.h"

#include <algorithm>
#include <limits>

namespace pourslide::jugs {

std::optional<Plan> Plan::solve(const Puzzle& puzzle) {
    if (obstacle(puzzle)) {
        return std::nullopt;
    }
    if (puzzle.target == 0) {
        return Plan(puzzle, Jug::A, 0);
    }
    // A target that fills a jug takes one step, which no chain from the other jug can match.
    const auto lengthFrom = [&](Jug source) {
        return firstGoal(puzzle, Chain(puzzle.capacity, source), 1)
            .value_or(std::numeric_limits<Step>::max());
    };
    const Step fromA = lengthFrom(Jug::A);
    const Step fromB = lengthFrom(Jug::B);
    return fromA <= fromB ? Plan(puzzle, Jug::A, fromA) : Plan(puzzle, Jug::B, fromB);
}

State Plan::stateAt(Step step) const {
    return Chain(m_puzzle.capacity, m_source).stateAt(std::clamp<Step>(step, 0, m_length));
}

Operation Plan::operationAt(Step step) const {
    return Chain(m_puzzle.capacity, m_source).operationAt(step);
}

} // namespace pourslide::jugs
