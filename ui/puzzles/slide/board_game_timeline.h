#pragma once

#include "ui/puzzles/slide/board_scene.h"
#include "ui/timelines/timeline.h"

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

/// A game played by hand. The hint and what the user holds show only at `step`.
[[nodiscard]] SharedTimeline gameTimeline(const slide::Replay& game, TileFaces faces, Step step,
                                          const BoardMarks& marks);

/// A sentence on why `board` cannot be sorted; empty if it can.
[[nodiscard]] QString obstacleOf(const slide::Board& board);

} // namespace pourslide
