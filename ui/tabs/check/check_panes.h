#pragma once

#include "ui/window/workspace.h"

#include <QWidget>

namespace pourslide {

/// The Check menu's actions that also have a button.
struct CheckActions {
    QAction* openOutput = nullptr;
    QAction* pasteOutput = nullptr;
    QAction* chooseProgram = nullptr;
    QAction* run = nullptr;
    QAction* stress = nullptr;
    QAction* openFound = nullptr;
};

/// Above the scene: the buttons, and expected beside printed output, or the compiler's errors.
class ComparisonPane : public QWidget {
public:
    ComparisonPane(Workspace& workspace, const CheckActions& actions);
};

/// Beside the scene: the verdict with its explanation, and the program's standard error.
class VerdictPane : public QWidget {
public:
    VerdictPane(Workspace& workspace, const CheckActions& actions);
};

} // namespace pourslide
