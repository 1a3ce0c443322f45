#pragma once

#include "../step.h"
#include "rules.h"

namespace pourslide::jugs {

/// What comes of pouring one way only, from two empty jugs: if the source is empty, fill it; else if the
/// other jug is full, empty that; else pour. It passes every state that can be reached but "both full".
class Chain {
public:
    Chain(State capacity, Jug source) : m_capacity(capacity), m_source(source) {}

    /// Both take constant time. Past step 1, neither capacity may be 0.
    [[nodiscard]] State stateAt(Step step) const;
    [[nodiscard]] Operation operationAt(Step step) const;

    /// The step after which the jugs hold `state`, which must be one that can be reached. Nothing if both
    /// are empty or both full.
    [[nodiscard]] std::optional<Step> stepOf(State state) const;

private:
    [[nodiscard]] State afterPours(Step pours) const;

    State m_capacity;
    Jug m_source;
};

/// The first step of `chain`, from `first` on, that leaves a solvable puzzle's target in one jug and the
/// other empty or full.
[[nodiscard]] std::optional<Step> firstGoal(const Puzzle& puzzle, const Chain& chain, Step first);

} // namespace pourslide::jugs
