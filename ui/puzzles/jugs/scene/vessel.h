#pragma once

#include <QPolygonF>
#include <QTransform>

namespace pourslide {

/// The shape of a glass jug, and how water lies in it. The origin is the middle of its floor; y points down.
struct Vessel {
    double width = 0;
    double fullLevel = 0; ///< The depth of the water when the jug is full.
    double height = 0;    ///< Up to the rim.

    /// The inside, from the left end of the rim down and round to the right end.
    [[nodiscard]] QPolygonF inside() const;
    /// The end of the rim on the right if `direction` is 1, on the left if it is -1.
    [[nodiscard]] QPointF lip(double direction) const { return {direction * width / 2, -height}; }

    /// The water of a jug placed by `pose`, with a level surface. Upright, it would be `depth` deep.
    [[nodiscard]] QPolygonF water(const QTransform& pose, double depth) const;
    /// The tilt, in degrees, at which water of this depth reaches the lip.
    [[nodiscard]] double spillAngle(double depth) const;
};

[[nodiscard]] double areaOf(const QPolygonF& polygon);

} // namespace pourslide
