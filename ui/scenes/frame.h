#pragma once

#include "ui/scenes/timeline.h"

namespace pourslide {

/// Paints a scene with its caption beneath, as exports and the presentation mode show it.
void paintFrame(const Canvas& canvas, const Timeline& timeline, Moment moment);

/// The part of a frame that the scene takes.
[[nodiscard]] QRectF sceneAreaOf(const QRectF& frame);

} // namespace pourslide
