#pragma once

#include "core/installed/jugs/rules.h"
#include "core/jugs/task.h"

/// Converts between the installed types for two jugs and the model that the program uses. This header is not
/// installed.
namespace pourslide::jugs {

[[nodiscard]] inline Amounts amountsOf(State state) {
    return {{state.a, state.b}};
}

[[nodiscard]] inline State stateOf(const Amounts& held) {
    return {held[Jug::A], held[Jug::B]};
}

[[nodiscard]] inline Task taskOf(const Puzzle& puzzle) {
    return twoJugTask(amountsOf(puzzle.capacity), puzzle.target,
                      puzzle.goal == Goal::JugB ? std::optional(Jug::B) : std::nullopt);
}

} // namespace pourslide::jugs
