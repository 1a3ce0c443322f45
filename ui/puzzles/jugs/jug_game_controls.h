#pragma once

#include "ui/puzzles/jugs/jug_game.h"

namespace pourslide {

/// Adds an entry for each riddle, and returns the entry that deals the next one.
[[nodiscard]] QAction* addRiddleEntries(QMenu* menu, JugGame& game, FileFlow& files);

/// For the row above the scene. `next` is the entry that `addRiddleEntries()` returned.
[[nodiscard]] QWidget* riddleControls(QAction* next);

} // namespace pourslide
