#pragma once

#include <array>
#include <cstdint>
#include <optional>

/// The rules of measuring water with jugs.
namespace pourslide::jugs {

using Amount = std::int64_t;

/// The largest capacity or target. Twice the sum of two of them still fits an `Amount`.
inline constexpr Amount maxAmount = 1'000'000'000'000'000'000;

enum class Jug : std::uint8_t { A, B };
inline constexpr std::array allJugs{Jug::A, Jug::B};

[[nodiscard]] constexpr Jug other(Jug jug) {
    return jug == Jug::A ? Jug::B : Jug::A;
}

/// One amount for each jug: what they hold, or what they can hold.
struct State {
    Amount a = 0;
    Amount b = 0;

    [[nodiscard]] constexpr Amount operator[](Jug jug) const { return jug == Jug::A ? a : b; }
    [[nodiscard]] constexpr Amount& operator[](Jug jug) { return jug == Jug::A ? a : b; }
    bool operator==(const State&) const = default;
};

enum class Action : std::uint8_t { Fill, Empty, Pour };

/// Filling and emptying concern one jug, which is both `source` and `destination`.
struct Operation {
    Action action = Action::Fill;
    Jug source = Jug::A;
    Jug destination = Jug::A;

    bool operator==(const Operation&) const = default;
};

[[nodiscard]] constexpr Operation fill(Jug jug) {
    return {Action::Fill, jug, jug};
}
[[nodiscard]] constexpr Operation empty(Jug jug) {
    return {Action::Empty, jug, jug};
}
[[nodiscard]] constexpr Operation pour(Jug source, Jug destination) {
    return {Action::Pour, source, destination};
}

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
