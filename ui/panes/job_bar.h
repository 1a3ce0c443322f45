#pragma once

#include "ui/model/session.h"

#include <QStatusBar>

namespace pourslide {

/// Passing remarks, and the progress of work in the background with a way to cancel it.
class JobBar : public QStatusBar {
public:
    explicit JobBar(Session& session);
};

} // namespace pourslide
