#pragma once

#include "ui/model/notices.h"
#include "ui/widgets/parts.h"

namespace pourslide {

/// Shows the current notice, with its choices.
class NoticeBar : public QFrame {
public:
    /// `parent` keeps it from showing as a window of its own.
    NoticeBar(Notices& notices, QWidget* parent);
};

} // namespace pourslide
