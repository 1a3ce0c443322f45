#pragma once

#include "core/installed/jugs/rules.h"
#include "core/step.h"

namespace pourslide::jugs {

/// A sequence of operations from two empty jugs, with random access to every step.
class Route {
public:
    virtual ~Route() = default;

    [[nodiscard]] virtual Step length() const = 0;
    /// The state after `step` operations; the final state for any step past the end.
    [[nodiscard]] virtual State stateAt(Step step) const = 0;
    /// The operation that leads to `stateAt(step)`, for a step from 1 to `length()`.
    [[nodiscard]] virtual Operation operationAt(Step step) const = 0;
};

} // namespace pourslide::jugs
