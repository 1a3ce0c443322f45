#pragma once

#include "route.h"

#include <vector>

namespace pourslide::jugs {

/// Any operations at all, such as a student's answer or a game played by hand.
class Walk final : public Route {
public:
    Walk(const Puzzle& puzzle, std::vector<Operation> operations);

    [[nodiscard]] Step length() const override { return std::ssize(m_operations); }
    [[nodiscard]] State stateAt(Step step) const override;
    [[nodiscard]] Operation operationAt(Step step) const override { return m_operations[step - 1]; }

private:
    Puzzle m_puzzle;
    std::vector<Operation> m_operations;
    std::vector<State> m_checkpoints;
};

} // namespace pourslide::jugs
