#pragma once

#include "chain.h"
#include "route.h"

#include <vector>

namespace pourslide::jugs {

/// The start of a shortest way from some state to the goal.
struct Advice {
    Operation operation;
    Step stepsLeft = 0; ///< That operation included. 0 at a goal, where the operation means nothing.
};

/// For any state that can be reached, in logarithmic time. Nothing if the puzzle has no solution.
[[nodiscard]] std::optional<Advice> adviceFor(const Puzzle& puzzle, State state);

/// Operations played by hand, and stretches of any length that the solver played.
class Game final : public Route {
public:
    explicit Game(const Puzzle& puzzle) : m_puzzle(puzzle) {}

    [[nodiscard]] const Puzzle& puzzle() const { return m_puzzle; }
    [[nodiscard]] Step length() const override { return m_legs.empty() ? 0 : m_legs.back().last; }
    [[nodiscard]] State stateAt(Step step) const override;
    [[nodiscard]] Operation operationAt(Step step) const override;

    /// Both replace whatever came after `step`.
    void play(Step step, Operation operation);
    void playShortestWay(Step step);

private:
    /// One operation, or a stretch of a chain.
    struct Leg {
        Step last = 0;
        Operation operation;
        State state;
        std::optional<Chain> chain;
        Step shift = 0; ///< From a step of the game to the same step of the chain.
    };

    [[nodiscard]] const Leg& legOf(Step step) const;
    void endAt(Step step);

    Puzzle m_puzzle;
    std::vector<Leg> m_legs;
};

} // namespace pourslide::jugs
