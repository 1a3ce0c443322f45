#pragma once

#include "ui/window/workspace.h"

#include <QWidget>

namespace pourslide {

/// The entries of the Game menu that also have a button.
struct GameActions {
    QAction* scramble = nullptr;
    QAction* openCase = nullptr;
    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* hint = nullptr;
    QAction* solve = nullptr;
    QAction* prove = nullptr;
    QAction* copy = nullptr;
    QAction* save = nullptr;
    QAction* buildTables = nullptr;
};

/// The row above the scene, which starts games.
class PlayControls : public QWidget {
public:
    PlayControls(PlayView& view, const GameActions& actions);
};

/// The column beside the scene: the count, the help, and what the solver knows.
class GamePane : public QWidget {
public:
    GamePane(Workspace& workspace, const GameActions& actions);
};

/// A seed short enough to read out to a class.
[[nodiscard]] Seed freshSeed();

} // namespace pourslide
