#pragma once

#include "ui/tabs/game/play_view.h"

/// The state of a game as text.
namespace pourslide {

struct GameReport {
    QString count;  ///< "12 moves"
    QString status; ///< How to play, the hint, or how the result compares with the best.
    Tone tone = Tone::Muted;
    QStringList findings; ///< What the solver knows.
};

[[nodiscard]] GameReport reportOn(const PlayView& view, const slide::Guide& guide);

/// The game so far as a judge's input. A small board stands in the corner of one of the judge's size.
[[nodiscard]] QString judgeCaseOf(const PlayView& view);

} // namespace pourslide
