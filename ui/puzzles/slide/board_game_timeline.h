#pragma once

#include "core/slide/solver/review.h"
#include "core/slide/sorting.h"
#include "ui/puzzles/slide/board_scene.h"
#include "ui/scenes/timeline.h"

namespace pourslide {

/// Tiles that the user is dragging, and how far, in cells.
struct TileGrip {
    CellSet cells;
    QPointF offset;
};

struct BoardMarks {
    std::optional<slide::Move> hint;
    TileGrip grip;
};

/// All that the timeline of a game shows.
struct BoardGameView {
    slide::Task task;
    std::string letters;
    BoardStyle style;
    Step markedStep = 0; ///< The marks show only at this step.
    BoardMarks marks;
    std::vector<slide::Detour> detours;
    std::vector<std::chrono::milliseconds> moveTimes; ///< To replay in real time; may be empty.
    bool showsTutor = false;                          ///< The board must be one that can be sorted by hand.
};

[[nodiscard]] SharedTimeline gameTimeline(const BoardGameView& view);

/// A sentence on why a board, which may have repeated tiles, cannot be sorted; empty if it can.
[[nodiscard]] QString obstacleOf(const slide::Task& task);

} // namespace pourslide
