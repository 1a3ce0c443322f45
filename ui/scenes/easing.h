#pragma once

#include <QPointF>

#include <algorithm>

namespace pourslide {

/// Where `progress` stands between `begin` and `end`: 0 before, 1 after.
[[nodiscard]] constexpr double phase(double progress, double begin, double end) {
    return std::clamp((progress - begin) / (end - begin), 0.0, 1.0);
}

/// Starts and ends at rest. It is symmetric, so a step played backwards is the same film reversed.
[[nodiscard]] constexpr double eased(double t) {
    return t * t * (3 - 2 * t);
}

[[nodiscard]] constexpr QPointF between(QPointF from, QPointF to, double t) {
    return from + (to - from) * t;
}

} // namespace pourslide
