#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace pourslide::search {

enum class Algorithm : std::uint8_t {
    BreadthFirst,
    DepthFirst,
    IterativeDeepening,
    UniformCost,
    Greedy,
    AStar,
    IdaStar,
    Bidirectional
};

/// As options name them, in the order of `Algorithm`.
inline constexpr std::array algorithmNames{"bfs",    "dfs",   "iddfs",   "ucs",
                                           "greedy", "astar", "idastar", "bidirectional"};

/// The name of the heuristic that estimates 0 for every state. Every space has it.
inline constexpr const char* noHeuristic = "none";

/// Steps, or what else a puzzle's moves cost.
using Cost = std::int64_t;
using Estimate = std::int32_t;

/// A number with three decimals. Ties are exact, as they would not be in floating point.
struct Decimal {
    Cost whole = 0;
    std::int16_t thousandths = 0;

    /// With no zeros at the end: "2", "1.25".
    [[nodiscard]] std::string text() const;
    [[nodiscard]] double value() const { return static_cast<double>(whole) + (thousandths / 1000.0); }
    [[nodiscard]] static Decimal nearest(double value);
    auto operator<=>(const Decimal&) const = default;
};

inline constexpr Decimal plainWeight{1};
inline constexpr Decimal mostWeight{1000};

enum class FrontierKind : std::uint8_t { Queue, Stack, PriorityQueue };

/// An algorithm with what it needs to run.
struct Method {
    Algorithm algorithm = Algorithm::BreadthFirst;
    std::string heuristic; ///< The name of one of the space's heuristics; empty for its usual one.
    Decimal weight = plainWeight;

    /// Whether it uses its heuristic.
    [[nodiscard]] bool isInformed() const;
    /// Whether it starts again and again, each time with a larger bound.
    [[nodiscard]] bool hasRounds() const;
    /// Whether it looks at what moves cost, and not just at their number.
    [[nodiscard]] bool countsCost() const;
    [[nodiscard]] FrontierKind frontierKind() const;
    /// What orders its priority queue, or is held to its bound.
    [[nodiscard]] Decimal f(Cost g, Estimate h) const;

    bool operator==(const Method&) const = default;
};

enum class GoalTest : std::uint8_t { Taken, Generated };

/// What all the searches of a comparison share.
struct Rules {
    GoalTest goalTest = GoalTest::Taken;
    /// The names of the moves to try first. The others follow in the puzzle's order.
    std::vector<std::string> firstMoves;
    std::int64_t mostExpanded = 10'000'000;

    bool operator==(const Rules&) const = default;
};

} // namespace pourslide::search
