#pragma once

#include "ui/model/workspace.h"
#include "ui/widgets/parts.h"

namespace pourslide {

/// Shows the current notice, with its choices.
class NoticeBar : public QFrame {
public:
    explicit NoticeBar(Workspace& workspace);
};

} // namespace pourslide
