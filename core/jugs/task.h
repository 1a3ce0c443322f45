#pragma once

#include "core/jugs/operation.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>

namespace pourslide::jugs {

inline constexpr int mostJugs = 6;

/// `Jug` names the first two. The others follow them.
inline constexpr std::array<Jug, mostJugs> sixJugs{Jug::A, Jug::B, Jug{2}, Jug{3}, Jug{4}, Jug{5}};

[[nodiscard]] constexpr std::size_t indexOf(Jug jug) {
    return static_cast<std::size_t>(jug);
}

[[nodiscard]] constexpr char letterOf(Jug jug) {
    return static_cast<char>('A' + indexOf(jug));
}

/// One value for each jug.
template <typename Value>
struct PerJug {
    std::array<Value, mostJugs> each{};

    [[nodiscard]] constexpr const Value& operator[](Jug jug) const { return each[indexOf(jug)]; }
    [[nodiscard]] constexpr Value& operator[](Jug jug) { return each[indexOf(jug)]; }

    auto operator<=>(const PerJug&) const = default;
};

/// 0 for the jugs that a task does not have.
using Amounts = PerJug<Amount>;

[[nodiscard]] Amount sumOf(const Amounts& amounts);

enum class Aim : std::uint8_t {
    AnyJug,  ///< The target in any jug.
    EachJug, ///< Each jug's own goal, if it has one.
    Halves,  ///< Two jugs hold half of the water each. The target is that half, rounded down.
    Nearest, ///< The target in any jug, or else the largest amount below it that can be reached.
    Total    ///< The target in all the jugs together.
};

/// Filling, emptying and pouring each cost one step, or the water that they move.
enum class Cost : std::uint8_t { Steps, Water };

/// Any puzzle of two to six jugs.
struct Task {
    int count = 2;
    Amounts capacity;
    Amounts start;
    bool hasTap = true; ///< And a drain.
    Aim aim = Aim::AnyJug;
    Amount target = 0;
    PerJug<std::optional<Amount>> goals;
    Cost cost = Cost::Steps;

    [[nodiscard]] std::span<const Jug> jugs() const { return std::span(sixJugs).first(count); }

    /// If each jug has its own goal, returns that of `jug`. If any jug may hold the target, returns the
    /// target.
    [[nodiscard]] std::optional<Amount> goalOf(Jug jug) const {
        return aim == Aim::EachJug || aim == Aim::Total ? goals[jug] : target;
    }

    /// The operations that it allows, in the order of a search.
    [[nodiscard]] std::span<const Operation> operations() const;

    /// For `Aim::Nearest`, only the target itself counts.
    [[nodiscard]] bool isGoal(const Amounts& held) const;

    /// This is true after every operation that moves water.
    [[nodiscard]] bool hasAnEmptyOrFullJug(const Amounts& held) const;

    /// The water that an operation would move. It is inline for the search's inner loop.
    [[nodiscard]] Amount movedBy(Operation operation, const Amounts& held) const {
        const auto [action, source, destination] = operation;
        const Amount room = capacity[destination] - held[destination];
        return action == Action::Pour   ? std::min(held[source], room)
               : action == Action::Fill ? room
                                        : held[source];
    }

    /// Does an operation, and returns the water that it moves.
    Amount perform(Operation operation, Amounts& held) const;
    [[nodiscard]] Amounts after(Operation operation, Amounts held) const;

    /// Every amount that a jug can hold is a multiple of it.
    [[nodiscard]] Amount unit() const;
    [[nodiscard]] Amount water() const;
    /// "(3, 2)"
    [[nodiscard]] std::string textOf(const Amounts& held) const;

    bool operator==(const Task&) const = default;
};

/// "pour A B"
[[nodiscard]] std::string_view nameOf(Operation operation);

/// All pours (A B, A C, ..., B A, ...), then the fills, then the emptyings.
[[nodiscard]] std::span<const Operation> operationsAmong(int count);

/// The classic puzzle: two empty jugs and a tap. The target may end in either jug, unless `targetJug` names
/// one.
[[nodiscard]] Task twoJugTask(const Amounts& capacity, Amount target, std::optional<Jug> targetJug = {});

/// What shows at a glance that a task has no solution.
enum class UnsolvableReason : std::uint8_t {
    TooLarge,
    NotAMultiple,
    TooLittleWater,
    TooMuchWater,
    OddWater,
    NoJugEmptyOrFull
};

[[nodiscard]] std::optional<UnsolvableReason> unsolvableReasonOf(const Task& task);

/// The amount that `UnsolvableReason::NotAMultiple` is about. Some jug must have a capacity above 0.
[[nodiscard]] std::optional<Amount> firstGoalThatIsNoMultiple(const Task& task);

} // namespace pourslide::jugs
