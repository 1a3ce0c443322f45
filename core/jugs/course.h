#pragma once

#include "core/jugs/task.h"
#include "core/step.h"

namespace pourslide::jugs {

/// A sequence of operations from a task's start, with random access to every step. It is to `Task` what
/// `Route` is to `Puzzle`.
class Course {
public:
    virtual ~Course() = default;

    [[nodiscard]] virtual Step length() const = 0;

    /// After `step` operations; the final amounts for any step past the end.
    [[nodiscard]] virtual Amounts amountsAt(Step step) const = 0;

    /// The operation that leads to `amountsAt(step)`, for a step from 1 to `length()`.
    [[nodiscard]] virtual Operation operationAt(Step step) const = 0;

    /// All the water that the first `step` operations move. Nothing if that is not counted.
    [[nodiscard]] virtual std::optional<Amount> waterAt(Step /*step*/) const { return std::nullopt; }

    /// All its steps, or all its water, which must then be counted.
    [[nodiscard]] Amount total(Cost cost) const {
        return cost == Cost::Water ? *waterAt(length()) : length();
    }
};

/// The first steps of a plan, a chain or a game of two jugs.
template <typename TwoJugs>
class TwoJugCourse final : public Course {
public:
    TwoJugCourse(TwoJugs route, Step length) : m_route(std::move(route)), m_length(length) {}

    [[nodiscard]] Step length() const override { return m_length; }
    [[nodiscard]] Operation operationAt(Step step) const override { return m_route.operationAt(step); }

    [[nodiscard]] Amounts amountsAt(Step step) const override {
        const State state = m_route.stateAt(std::min(step, m_length));
        return {{state.a, state.b}};
    }

private:
    TwoJugs m_route;
    Step m_length;
};

} // namespace pourslide::jugs
