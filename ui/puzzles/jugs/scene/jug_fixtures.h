#pragma once

#include "ui/puzzles/jugs/scene/jug_motion.h"
#include "ui/scenes/canvas.h"

/// The parts of the jug scene that are not jugs. All paint in stage units.
namespace pourslide::fixtures {

/// The wall and the counter.
void paintRoom(const Canvas& canvas, const JugStage& stage);

/// The drain, and the pipe that the tap hangs on. `draining` is the stream that runs into the drain, if any.
void paintPlumbing(const Canvas& canvas, const JugStage& stage, const Stream* draining);
void paintTap(const Canvas& canvas, double turn);
void paintStream(const Canvas& canvas, const Stream& stream);
/// Drops where the stream lands, and bubbles in the `depth` of water beneath.
void paintSplash(const Canvas& canvas, const Stream& stream, double depth);

} // namespace pourslide::fixtures
