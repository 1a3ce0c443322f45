#pragma once

#include "ui/dialogs/file_flow.h"
#include "ui/window/workspace.h"

#include <QWidget>

class QMainWindow;

namespace pourslide {

/// What the window offers when it has no file: each job, one click from doing it, and the recent files.
class StartPage : public QWidget {
public:
    StartPage(Workspace& workspace, FileFlow& files, QMainWindow& window);
};

} // namespace pourslide
