#pragma once

#include "ui/tabs/game/game_tab.h"

namespace pourslide {

[[nodiscard]] GameActions fillGameMenu(QMenu* menu, Session& session, GameTab& tab, FileFlow& files);

/// The row that starts games, and the column with the count, the help and what the solver knows.
[[nodiscard]] ModePanes gamePanes(Session& session, GameTab& tab, const GameActions& actions,
                                  SceneView& scene);

} // namespace pourslide
