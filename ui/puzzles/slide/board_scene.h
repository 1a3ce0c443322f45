#pragma once

#include "core/slide/replay.h"
#include "ui/scenes/canvas.h"

#include <bitset>

namespace pourslide {

/// What the tiles show: their own characters, or 1 for A, 2 for B and so on.
enum class TileFaces { AsTyped, Numbers };

using CellSet = std::bitset<slide::maxCells>;

/// One instant of the board scene.
struct BoardShot {
    const slide::Replay& replay;
    Step step = 0;
    double progress = 1;
    TileFaces faces = TileFaces::AsTyped;
    CellSet wrong;                   ///< Cells to mark as wrong.
    std::optional<slide::Cell> hint; ///< A tile to point out.
    bool isSorted = false;
    CellSet held;       ///< Tiles that the user is dragging,
    QPointF heldOffset; ///< and how far, in cells.
};

/// Where the board and the strip of moves lie in a rectangle.
class BoardLayout {
public:
    BoardLayout(const QRectF& rect, int side);

    [[nodiscard]] const QRectF& frame() const { return m_frame; }
    [[nodiscard]] const QRectF& strip() const { return m_strip; }
    /// The distance from one cell to the next.
    [[nodiscard]] double pitch() const { return m_pitch; }
    [[nodiscard]] QRectF tile(slide::Cell cell) const;
    [[nodiscard]] std::optional<slide::Cell> cellAt(QPointF point) const;

private:
    int m_side;
    QRectF m_frame;
    QRectF m_strip;
    double m_pitch;
    QPointF m_origin;
};

[[nodiscard]] QString faceOf(char tile, TileFaces faces);

void paintBoardScene(const Canvas& canvas, const BoardShot& shot);

} // namespace pourslide
