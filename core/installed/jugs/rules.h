#pragma once

#include "core/jugs/operation.h"

#include <array>
#include <cstdint>
#include <optional>

/// The rules of measuring water with jugs.
namespace pourslide::jugs {

/// One amount for each jug: what they hold, or what they can hold.
struct State {
    Amount a = 0;
    Amount b = 0;

    [[nodiscard]] constexpr Amount operator[](Jug jug) const { return jug == Jug::A ? a : b; }
    [[nodiscard]] constexpr Amount& operator[](Jug jug) { return jug == Jug::A ? a : b; }
    bool operator==(const State&) const = default;
};

/// The order in which a search tries the operations. It decides between equally short solutions.
using OperationOrder = std::array<Operation, 6>;
inline constexpr OperationOrder defaultOrder{pour(Jug::A, Jug::B), pour(Jug::B, Jug::A), fill(Jug::A),
                                             fill(Jug::B),         empty(Jug::A),        empty(Jug::B)};

/// Where the target must end up.
enum class Goal : std::uint8_t { EitherJug, JugB };

/// Capacities and target are from 0 to `maxAmount`. Both jugs start empty.
struct Puzzle {
    State capacity;
    Amount target = 0;
    Goal goal = Goal::EitherJug;

    bool operator==(const Puzzle&) const = default;
};

/// The state after `operation`. Every operation is allowed in every state, though it may change nothing.
[[nodiscard]] State apply(const Puzzle& puzzle, State state, Operation operation);

/// Whether the target, held in `jug`, solves the puzzle.
[[nodiscard]] constexpr bool counts(Goal goal, Jug jug) {
    return goal == Goal::EitherJug || jug == Jug::B;
}

[[nodiscard]] bool isGoal(const Puzzle& puzzle, State state);

/// The greatest common divisor of the capacities. Every amount that a jug can hold is a multiple of it.
[[nodiscard]] Amount unit(const Puzzle& puzzle);

enum class Obstacle : std::uint8_t {
    TooLarge,    ///< No jug that counts can hold the target.
    NotAMultiple ///< The target is no multiple of `unit()`.
};

/// Why the puzzle has no solution, or nothing if it has one.
[[nodiscard]] std::optional<Obstacle> obstacle(const Puzzle& puzzle);

} // namespace pourslide::jugs
