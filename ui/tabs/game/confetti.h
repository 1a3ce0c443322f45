#pragma once

class QWidget;

namespace pourslide {

/// Throws confetti over `scene`. It falls, fades, and is gone within two seconds.
void throwConfetti(QWidget& scene);

} // namespace pourslide
