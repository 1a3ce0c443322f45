#pragma once

#include "core/jugs/task.h"
#include "ui/puzzles/jugs/scene/vessel.h"

#include <vector>

namespace pourslide {

/// Where a jug stands when it is not in use.
struct JugPlace {
    jugs::Jug jug = jugs::Jug::A;
    jugs::Amount capacity = 0;
    double x = 0;
    Vessel vessel;
    bool isEnlarged = false; ///< At the common scale it would be too small to see.

    /// How deep an amount stands in this jug. Any water at all is deep enough to see.
    [[nodiscard]] double depthOf(double amount) const;
};

/// The fixed parts of the jug scene, in stage units: the origin is the middle of the counter, where any drain
/// is, and y points down.
class JugStage {
public:
    static constexpr double spoutY = -456;
    static constexpr double drainDepth = 104;

    /// The stage for `task`, as large as fits `rect`.
    JugStage(const jugs::Task& task, const QRectF& rect);

    [[nodiscard]] const std::vector<JugPlace>& places() const { return m_places; }
    [[nodiscard]] const JugPlace& place(jugs::Jug jug) const {
        return m_places[static_cast<std::size_t>(jug)];
    }

    /// With more than two jugs, they stand close and are carried over each other.
    [[nodiscard]] bool isCrowded() const { return m_places.size() > 2; }

    /// From one jug to its neighbour.
    [[nodiscard]] double pitch() const { return m_pitch; }

    /// The height of the tallest jug.
    [[nodiscard]] double tallest() const;

    [[nodiscard]] const QTransform& toCanvas() const { return m_toCanvas; }
    /// All of the canvas, in stage units.
    [[nodiscard]] const QRectF& bounds() const { return m_bounds; }
    /// `size`, or more if that would be too small to read on the canvas.
    [[nodiscard]] double legible(double size) const;

    /// The tap, and the room under it down to the drain.
    [[nodiscard]] static QRectF fillingArea() {
        return {QPointF(-100, -545), QPointF(100, drainArea().top())};
    }
    [[nodiscard]] static QRectF drainArea() { return {-70, -30, 140, 140}; }
    [[nodiscard]] QRectF jugArea(jugs::Jug jug) const;

private:
    std::vector<JugPlace> m_places;
    QTransform m_toCanvas;
    QRectF m_bounds;
    double m_pitch = 0;
};

} // namespace pourslide
