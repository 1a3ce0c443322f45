#include "core/installed/jugs/rules.h"

#include "core/installed/jugs/conversions.h"

namespace pourslide::jugs {

State apply(const Puzzle& puzzle, State state, Operation operation) {
    return stateOf(taskOf(puzzle).after(operation, amountsOf(state)));
}

bool isGoal(const Puzzle& puzzle, State state) {
    return taskOf(puzzle).isGoal(amountsOf(state));
}

Amount unit(const Puzzle& puzzle) {
    return taskOf(puzzle).unit();
}

std::optional<Obstacle> obstacle(const Puzzle& puzzle) {
    const std::optional<UnsolvableReason> reason = unsolvableReasonOf(taskOf(puzzle));
    if (!reason) {
        return std::nullopt;
    }
    return reason == UnsolvableReason::TooLarge ? Obstacle::TooLarge : Obstacle::NotAMultiple;
}

} // namespace pourslide::jugs
