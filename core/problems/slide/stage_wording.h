#pragma once

#include "core/slide/by_hand.h"

#include <QString>

namespace pourslide::wording {

/// What the tutor says about a stage of sorting by hand.
struct StageWords {
    QString name;   ///< "Row 1: place tile 2"
    QString aim;    ///< "Move tile 2 to row 1, column 2."
    QString reason; ///< Why the method does that now.
};

[[nodiscard]] StageWords stageWords(const slide::Stage& stage, slide::Shape shape, slide::Faces faces);

/// "Slide tile 7 down."
[[nodiscard]] QString slideInstruction(const slide::Grid& board, slide::Move move, slide::Faces faces);

/// For a goal that does not suit the method.
[[nodiscard]] QString whyNotByHand(const slide::Grid& goal);

} // namespace pourslide::wording
