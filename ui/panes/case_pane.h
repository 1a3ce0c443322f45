#pragma once

#include "ui/widgets/parts.h"
#include "ui/window/workspace.h"

namespace pourslide {

/// The problem in force, and every case with its outcome.
class CasePane : public Card {
public:
    explicit CasePane(Workspace& workspace);
};

} // namespace pourslide
