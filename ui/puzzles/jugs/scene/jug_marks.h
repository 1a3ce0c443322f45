#pragma once

#include "ui/puzzles/jugs/scene/jug_motion.h"
#include "ui/scenes/canvas.h"

namespace pourslide {

/// What is drawn over jugs at rest while they are played by hand.
struct JugMarks {
    jugs::Jug chosen = jugs::Jug::A; ///< The jug that the tap and the drain serve.
    std::optional<jugs::Operation> hint;
    std::optional<QPointF> draggedTo; ///< Where the chosen jug is being dragged, in stage units.
    /// How far the chosen jug is from its place. A click lifts it a little, and a drag takes it along.
    std::optional<QPointF> offset;
    std::optional<CarriedJug> dropped; ///< Where the next step's jug was let go.
};

/// What comes of taking `jug` to a point of the stage: to the tap, the drain or another jug.
[[nodiscard]] std::optional<jugs::Operation> operationAt(const jugs::Task& task, const JugStage& stage,
                                                         jugs::Jug jug, QPointF point);

void paintJugMarks(const Canvas& canvas, const jugs::Task& task, const JugMarks& marks);

} // namespace pourslide
