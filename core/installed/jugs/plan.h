#pragma once

#include "core/installed/jugs/route.h"

#include <functional>

namespace pourslide::jugs {

/// The solution that `search()` finds in the default order, worked out by arithmetic.
///
/// A shortest solution only ever pours one way. It is a chain: if the source is empty, fill it; else if
/// the other jug is full, empty that; else pour. The plan is the shorter of the two chains, and the one
/// from A in a tie. Making one takes logarithmic time, and every query constant time.
class Plan final : public Route {
public:
    /// The plan for `puzzle`, or nothing if it has no solution.
    [[nodiscard]] static std::optional<Plan> solve(const Puzzle& puzzle);

    [[nodiscard]] Step length() const override { return m_length; }
    [[nodiscard]] State stateAt(Step step) const override;
    [[nodiscard]] Operation operationAt(Step step) const override;

    /// The jug that is filled and poured from. Odd steps fill it or empty the other; even steps pour.
    [[nodiscard]] Jug source() const { return m_source; }

    /// Calls `visit(fills)` for each pair of steps in turn, far faster than `operationAt()` would tell:
    /// the pair is a fill and a pour if `fills`, else an emptying and a pour.
    template <typename Visit>
    void forEachPair(Visit visit) const {
        visitPairs([&](bool fills) { visit(fills); });
    }

private:
    Plan(const Puzzle& puzzle, Jug source, Step length)
        : m_puzzle(puzzle), m_source(source), m_length(length) {}

    void visitPairs(const std::function<void(bool)>& visit) const;

    Puzzle m_puzzle;
    Jug m_source;
    Step m_length;
};

} // namespace pourslide::jugs
