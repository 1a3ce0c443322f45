#pragma once

#include "ui/window/workspace.h"

#include <QStatusBar>

namespace pourslide {

/// Passing remarks, and the progress of work in the background with a way to cancel it.
class TaskBar : public QStatusBar {
public:
    explicit TaskBar(Workspace& workspace);
};

} // namespace pourslide
