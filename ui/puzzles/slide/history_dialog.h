#pragma once

#include "ui/puzzles/slide/board_game.h"

namespace pourslide {

/// Shows the user's past games, one size at a time, starting with `size`. It does not block.
void showHistory(QWidget* window, BoardGame& game, FileFlow& files, const QString& size);

} // namespace pourslide
