#pragma once

#include "core/input/case.h"
#include "core/judge/judge_limits.h"
#include "core/jugs/task.h"

#include <string>

namespace pourslide {

/// The inputs that a judge gives. Capacities start at 1.
struct JugLimits {
    int mostCapacity = 1000;
    int leastTarget = 0;
    bool isCoprimeAndRising = false; ///< A is at most B, and they have no common divisor.
    bool mayOverflow = false;        ///< The target may fit no jug.
    int casesPerInput = 20;
};

/// All that differs between the jug problems.
struct JugJudge {
    /// How its input writes a case.
    enum class Form {
        Triple, ///< "3 5 4"
        Column, ///< The same on three lines, after a count.
        Arrow,  ///< "8 5 3 from 8 0 0 -> 4 4 0"
        Quad,   ///< "a b c d" after a count: C starts full, and d is the target.
        Split   ///< "S N M" up to "0 0 0": S starts full, and is to be halved.
    };

    /// What answers a case that has a solution.
    enum class Reply { StepsThenSuccess, CountThenSteps, FewestSteps, WaterAndAmount };

    const char* id = "";
    const char* title = ""; ///< Marked for translation.
    /// True for `jugs` and `pour`, which are no one judge's. A case of `jugs` becomes one of `pour` when it
    /// is given an arrow.
    bool isGeneral = false;
    Form form = Form::Triple;
    std::optional<jugs::Jug> targetJug; ///< The target may end in either jug unless this names one.
    jugs::Cost cost = jugs::Cost::Steps;
    /// Its own line for each operation, in the order of a search. Empty for "pour A B" and the like.
    std::array<std::string_view, 6> words;
    Reply reply = Reply::StepsThenSuccess;
    std::string_view impossible = "impossible";
    bool wantsShortest = false;
    bool acceptsEitherJug = false; ///< Although its own answer ends in `targetJug`.
    bool ignoresWhiteSpace = false;
    JugLimits limits;
    JudgeLimits judgeLimits;

    [[nodiscard]] bool listsSteps() const { return reply <= Reply::CountThenSteps; }
    [[nodiscard]] std::string_view wordFor(jugs::Operation operation) const;

    /// The task that the numbers of a case state, in any form but `Arrow`.
    [[nodiscard]] jugs::Task taskFrom(std::span<const jugs::Amount> numbers) const;
    [[nodiscard]] std::vector<jugs::Amount> numbersOf(const jugs::Task& task) const;

    /// The task of its own form that has the capacities and the target of `task`. A bottle to split takes the
    /// size of its two cups.
    [[nodiscard]] jugs::Task taskWithNumbersOf(const jugs::Task& task) const;

    /// A case of its input, with its line feed.
    [[nodiscard]] std::string textOf(const jugs::Task& task) const;
};

inline constexpr std::string_view successLine = "success";

/// "8 5 3 from 8 0 0 -> 4 4 0"
[[nodiscard]] std::string arrowText(const jugs::Task& task, std::string_view arrow = "->");

/// A text that two tasks share only if they are equal. Stored games are named by it.
[[nodiscard]] std::string identityOf(const jugs::Task& task);

/// The content of a good case of any jug problem.
[[nodiscard]] inline const jugs::Task& taskIn(const Case& item) {
    return *item.as<jugs::Task>();
}

} // namespace pourslide
