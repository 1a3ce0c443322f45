#pragma once

#include "ui/puzzles/slide/board_scene.h"

namespace pourslide {

/// Whether the style gives each tile a look of its own, which shows where it belongs.
[[nodiscard]] inline bool hasTileArt(const BoardStyle& style) {
    return style.coloursRows || !style.picture.isNull();
}

/// A tile in the colour of its home row, or with its part of the picture.
void paintTileArt(const Canvas& canvas, const QRectF& box, const BoardStyle& style, slide::Tile tile);

/// All that the tiles show of the picture, and the blank's part too, with no gaps and no numbers.
void paintWholePicture(const Canvas& canvas, const QRectF& box, const BoardStyle& style);

} // namespace pourslide
