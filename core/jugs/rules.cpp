#include "rules.h"

#include <algorithm>
#include <numeric>

namespace pourslide::jugs {

State apply(const Puzzle& puzzle, State state, Operation operation) {
    const auto [action, source, destination] = operation;
    switch (action) {
    case Action::Fill: state[destination] = puzzle.capacity[destination]; break;
    case Action::Empty: state[source] = 0; break;
    case Action::Pour: {
        const Amount moved = std::min(state[source], puzzle.capacity[destination] - state[destination]);
        state[source] -= moved;
        state[destination] += moved;
        break;
    }
    }
    return state;
}

bool isGoal(const Puzzle& puzzle, State state) {
    return std::ranges::any_of(
        allJugs, [&](Jug jug) { return counts(puzzle.goal, jug) && state[jug] == puzzle.target; });
}

Amount unit(const Puzzle& puzzle) {
    return std::gcd(puzzle.capacity.a, puzzle.capacity.b);
}

std::optional<Obstacle> obstacle(const Puzzle& puzzle) {
    const bool fits = std::ranges::any_of(
        allJugs, [&](Jug jug) { return counts(puzzle.goal, jug) && puzzle.target <= puzzle.capacity[jug]; });
    if (!fits) {
        return Obstacle::TooLarge;
    }
    if (puzzle.target != 0 && puzzle.target % unit(puzzle) != 0) {
        return Obstacle::NotAMultiple;
    }
    return std::nullopt;
}

} // namespace pourslide::jugs
