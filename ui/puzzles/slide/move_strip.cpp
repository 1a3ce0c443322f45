#include "ui/puzzles/slide/move_strip.h"

#include "ui/scenes/easing.h"

#include <cmath>

namespace pourslide {

QString shownLetter(char letter) {
    return QChar::fromLatin1(letter > ' ' && letter <= '~' ? letter : '?');
}

void paintMoveStrip(const Canvas& canvas, const slide::Replay& replay, Step step, double slid) {
    const Theme& theme = canvas.theme;
    const double height = canvas.rect.height() * 0.8;
    const double pitch = height * 0.8;
    const Step count = std::ssize(replay.letters()) + 1; // With the closing 0.
    const double room = std::floor(canvas.rect.width() / pitch);
    const double spare = static_cast<double>(count) - room;

    // Places count letters from 0; the marker waits at -1 before the first move.
    const double marker = step == 0 ? -1 : static_cast<double>(step) - 2 + slid;
    const double first = spare <= 0 ? spare / 2 : std::clamp(marker + 0.5 - room / 2, 0.0, spare);
    const auto boxAt = [&](double place) {
        return centredAt(canvas.rect.center() + QPointF((place - first + 0.5 - room / 2) * pitch, 0), pitch,
                         height);
    };

    const bool isIllegal = replay.illegalStep() == step;
    if (step > 0) {
        const QColor colour = mixed(theme.accent, theme.bad, isIllegal ? slid : 0);
        canvas.roundedBox(boxAt(std::max(marker, 0.0)), height * 0.22, faded(colour, marker + 1));
    }
    const Step end = std::min(count, static_cast<Step>(std::ceil(first + room)));
    for (Step index = std::max<Step>(0, static_cast<Step>(first)); index < end; ++index) {
        const auto place = static_cast<double>(index);
        const bool isLetter = index + 1 < count;
        const bool isNeverPlayed = index >= replay.length();
        const QColor resting = replay.illegalStep() == index + 1 ? theme.bad
                               : index < step || isNeverPlayed   ? theme.muted
                                                                 : theme.text;
        const double covered = 1 - phase(std::abs(place - marker), 0.3, 0.6);
        // Where the string runs on out of sight, its letters fade.
        const double fadeLeft = first > 0 ? phase(place - first, -1, std::min(first, 2.0) - 0.001) : 1;
        const double fadeRight =
            first < spare ? phase(first + room - place, 0, 1.001 + std::min(spare - first, 2.0)) : 1;
        const QColor ink = faded(mixed(resting, theme.onAccent, covered), std::min(fadeLeft, fadeRight));
        const QRectF box = boxAt(place);
        canvas.text(box, isLetter ? shownLetter(replay.letterAt(index + 1)) : "0",
                    {height * 0.56, ink, isLetter ? QFont::DemiBold : QFont::Normal});
        if (isNeverPlayed && isLetter) {
            const QPointF half(pitch * 0.32, -height * 0.2);
            canvas.line(box.center() - half, box.center() + half, ink, height * 0.04);
        }
    }
}

} // namespace pourslide
