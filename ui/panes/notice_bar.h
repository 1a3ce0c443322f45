#pragma once

#include "ui/widgets/parts.h"
#include "ui/window/workspace.h"

namespace pourslide {

/// Shows the current notice, with its choices.
class NoticeBar : public QFrame {
public:
    explicit NoticeBar(Workspace& workspace);
};

} // namespace pourslide
