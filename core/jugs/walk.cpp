#include "walk.h"

#include <algorithm>

namespace pourslide::jugs {
namespace {

constexpr Step stride = 256;

} // namespace

Walk::Walk(const Puzzle& puzzle, std::vector<Operation> operations)
    : m_puzzle(puzzle), m_operations(std::move(operations)), m_checkpoints{State{}} {
    State state;
    for (Step step = 1; step <= length(); ++step) {
        state = apply(puzzle, state, operationAt(step));
        if (step % stride == 0) {
            m_checkpoints.push_back(state);
        }
    }
}

State Walk::stateAt(Step step) const {
    step = std::clamp<Step>(step, 0, length());
    State state = m_checkpoints[step / stride];
    for (Step done = step - step % stride; done < step; ++done) {
        state = apply(m_puzzle, state, m_operations[done]);
    }
    return state;
}

} // namespace pourslide::jugs
