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

/// A game played by hand. The hint and what the user holds show only at `step`.
[[nodiscard]] SharedTimeline gameTimeline(const slide::Task& task, const std::string& letters,
                                          const BoardStyle& style, Step step, const BoardMarks& marks,
                                          const std::vector<slide::Detour>& detours);

/// A sentence on why a board, which may have repeated tiles, cannot be sorted; empty if it can.
[[nodiscard]] QString obstacleOf(const slide::Task& task);

} // namespace pourslide
