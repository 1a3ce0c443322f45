// The two chains pass the same states in opposite orders. From one of those states, an operation leads to
// its neighbour on a chain or to a corner, where each jug is empty or full, and any corner is at most two
// operations away from anywhere. So a shortest way is at most two operations, and then a stretch of a chain.

#include "game.h"

#include <algorithm>
#include <limits>

namespace pourslide::jugs {
namespace {

struct Stretch {
    Chain chain;
    Step from = 0;
    Step length = 0;
};

/// The shorter way to a goal along a chain.
std::optional<Stretch> stretchFrom(const Puzzle& puzzle, State state) {
    std::optional<Stretch> best;
    for (const Jug source : allJugs) {
        const Chain chain(puzzle.capacity, source);
        if (isGoal(puzzle, state)) {
            return Stretch{chain};
        }
        const std::optional<Step> from = chain.stepOf(state);
        const std::optional<Step> goal = from ? firstGoal(puzzle, chain, *from) : std::nullopt;
        if (goal && (!best || *goal - *from < best->length)) {
            best = {chain, *from, *goal - *from};
        }
    }
    return best;
}

} // namespace

std::optional<Advice> adviceFor(const Puzzle& puzzle, State state) {
    if (obstacle(puzzle)) {
        return std::nullopt;
    }
    if (isGoal(puzzle, state)) {
        return Advice{};
    }
    Advice best{{}, std::numeric_limits<Step>::max()};
    const auto consider = [&](Operation first, State reached, Step operations) {
        if (const auto rest = stretchFrom(puzzle, reached);
            rest && operations + rest->length < best.stepsLeft) {
            best = {first, operations + rest->length};
        }
    };
    for (const Operation first : defaultOrder) {
        const State next = apply(puzzle, state, first);
        consider(first, next, 1);
        for (const Operation second : defaultOrder) {
            consider(first, apply(puzzle, next, second), 2);
        }
    }
    return best;
}

const Game::Leg& Game::legOf(Step step) const {
    return *std::ranges::lower_bound(m_legs, step, {}, &Leg::last);
}

State Game::stateAt(Step step) const {
    step = std::min(step, length());
    if (step <= 0) {
        return {};
    }
    const Leg& leg = legOf(step);
    return leg.chain ? leg.chain->stateAt(step + leg.shift) : leg.state;
}

Operation Game::operationAt(Step step) const {
    const Leg& leg = legOf(step);
    return leg.chain ? leg.chain->operationAt(step + leg.shift) : leg.operation;
}

void Game::endAt(Step step) {
    step = std::min(step, length());
    m_legs.resize(step == 0 ? 0 : &legOf(step) - m_legs.data() + 1);
    if (step > 0) {
        m_legs.back().last = step;
    }
}

void Game::play(Step step, Operation operation) {
    endAt(step);
    m_legs.push_back({length() + 1, operation, apply(m_puzzle, stateAt(step), operation)});
}

void Game::playShortestWay(Step step) {
    endAt(step);
    constexpr Step longestGame = 8 * maxAmount; // Leaves a `Step` room for any number of moves by hand.
    for (std::optional<Advice> advice; (advice = adviceFor(m_puzzle, stateAt(length()))) &&
                                       advice->stepsLeft > 0 && advice->stepsLeft < longestGame - length();) {
        const std::optional<Stretch> rest = stretchFrom(m_puzzle, stateAt(length()));
        if (rest && rest->length == advice->stepsLeft) {
            m_legs.push_back({length() + rest->length, {}, {}, rest->chain, rest->from - length()});
        } else {
            play(length(), advice->operation);
        }
    }
}

} // namespace pourslide::jugs
