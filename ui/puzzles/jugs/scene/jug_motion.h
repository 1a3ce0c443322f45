#pragma once

#include "ui/puzzles/jugs/scene/jug_stage.h"

namespace pourslide {

/// A jug in the user's hand, and how far it is from its place, in stage units.
struct CarriedJug {
    jugs::Jug jug = jugs::Jug::A;
    QPointF offset;
};

/// One instant of the jug scene.
struct JugShot {
    jugs::Task task;
    jugs::Amounts before;
    std::optional<jugs::Operation> operation; ///< Nothing shows the jugs at rest, holding `before`.
    double progress = 1;
    /// During an operation, this is where the user let the jug go, and it sets out from there.
    std::optional<CarriedJug> carried;
};

struct JugPose {
    QTransform transform;    ///< From the jug's own coordinates to the stage's.
    jugs::Amount amount = 0; ///< What its label says.
    double depth = 0;        ///< How deep its water would be if it stood upright.
};

/// Water in the air, on a parabola that leaves `from` horizontally.
struct Stream {
    QPointF from;
    QPointF to;
    double width = 0;
    double tail = 0; ///< The part that is wet, from 0 at `from` to 1 at `to`.
    double head = 1;
    double age = 0;                ///< From 0 to 1 over the time it flows; it drives the drops and bubbles.
    std::optional<jugs::Jug> into; ///< Nothing for the drain.

    [[nodiscard]] QPointF at(double t) const;
};

/// Where everything that moves is.
struct JugMotion {
    std::vector<JugPose> poses; ///< One for each jug.
    std::optional<Stream> stream;
    double tapTurn = 0; ///< From 0, shut, to 1.
};

[[nodiscard]] JugMotion motionOf(const JugShot& shot, const JugStage& stage);

} // namespace pourslide
