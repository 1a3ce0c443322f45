#pragma once

#include "ui/model/session.h"

#include <QStatusBar>

namespace pourslide {

/// Passing remarks, and the progress of work in the background with a way to cancel it.
class TaskBar : public QStatusBar {
public:
    explicit TaskBar(Session& session);
};

} // namespace pourslide
