#pragma once

#include "ui/panes/transport_bar.h"
#include "ui/tabs/check/check_panes.h"
#include "ui/tabs/game/play_panes.h"
#include "ui/window/export_flow.h"

class QMenu;

/// Each function fills one menu, and returns those of its actions that also have a button.
namespace pourslide {

struct OutputActions {
    QAction* copy = nullptr;
    QAction* save = nullptr;
};

struct MenuActions {
    OutputActions output;
    TransportActions transport;
    GameActions game;
    CheckActions check;
};

[[nodiscard]] QAction* fillFileMenu(QMenu* menu, Workspace& workspace, FileFlow& files, ExportFlow& exports);
[[nodiscard]] QAction* fillEditMenu(QMenu* menu, Workspace& workspace, FileFlow& files);
[[nodiscard]] TransportActions fillPlayMenu(QMenu* menu, Workspace& workspace);
[[nodiscard]] GameActions fillGameMenu(QMenu* menu, Workspace& workspace, FileFlow& files);
[[nodiscard]] CheckActions fillCheckMenu(QMenu* menu, Workspace& workspace, FileFlow& files);
void fillViewMenu(QMenu* menu, Workspace& workspace);
void fillHelpMenu(QMenu* menu, Workspace& workspace);

} // namespace pourslide
