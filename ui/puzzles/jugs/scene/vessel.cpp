#include "ui/puzzles/jugs/scene/vessel.h"

#include <cmath>
#include <numbers>

namespace pourslide {
namespace {

/// The part of a convex polygon that lies below the height `y`.
QPolygonF below(const QPolygonF& polygon, double y) {
    QPolygonF part;
    part.reserve(polygon.size() + 2);
    for (qsizetype i = 0; i < polygon.size(); ++i) {
        const QPointF from = polygon[i];
        const QPointF to = polygon[(i + 1) % polygon.size()];
        if (from.y() >= y) {
            part << from;
        }
        if ((from.y() >= y) != (to.y() >= y)) {
            part << QPointF(std::lerp(from.x(), to.x(), (y - from.y()) / (to.y() - from.y())), y);
        }
    }
    return part;
}

/// Where a quantity that falls from `low` to `high` passes `wanted`.
template <typename Falling>
double bisect(double low, double high, double wanted, Falling quantity) {
    for (int round = 0; round < 18; ++round) {
        const double middle = (low + high) / 2;
        (quantity(middle) > wanted ? low : high) = middle;
    }
    return (low + high) / 2;
}

} // namespace

double areaOf(const QPolygonF& polygon) {
    double twice = 0;
    for (qsizetype i = 0; i < polygon.size(); ++i) {
        const QPointF next = polygon[(i + 1) % polygon.size()];
        twice += polygon[i].x() * next.y() - next.x() * polygon[i].y();
    }
    return std::abs(twice) / 2;
}

QPolygonF Vessel::inside() const {
    constexpr int segments = 7;
    const double radius = width * 0.12;
    QPolygonF outline{lip(-1)};
    for (const int side : {-1, 1}) {
        for (int i = 0; i <= segments; ++i) {
            const double angle =
                std::numbers::pi / 2 * ((side < 0 ? 2 : 1) - static_cast<double>(i) / segments);
            outline << QPointF(side * (width / 2 - radius) + radius * std::cos(angle),
                               radius * (std::sin(angle) - 1));
        }
    }
    return outline << lip(1);
}

QPolygonF Vessel::water(const QTransform& pose, double depth) const {
    if (depth <= 0) {
        return {};
    }
    const QPolygonF upright = below(inside(), -depth);
    if (!pose.isRotating()) {
        return pose.map(upright);
    }
    const QPolygonF placed = pose.map(inside());
    const QRectF bounds = placed.boundingRect();
    return below(placed, bisect(bounds.top(), bounds.bottom(), areaOf(upright),
                                [&](double y) { return areaOf(below(placed, y)); }));
}

double Vessel::spillAngle(double depth) const {
    const QPolygonF outline = inside();
    return bisect(0, 90, areaOf(below(outline, -depth)), [&](double angle) {
        const QTransform tilt = QTransform().rotate(angle);
        return areaOf(below(tilt.map(outline), tilt.map(lip(1)).y()));
    });
}

} // namespace pourslide
