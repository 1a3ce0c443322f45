#pragma once

#include "ui/widgets/parts.h"
#include "ui/window/workspace.h"

namespace pourslide {

/// The judge's exact output for the whole input, with its white space visible.
class OutputPane : public Card {
public:
    explicit OutputPane(Workspace& workspace, QAction* copy, QAction* save);
};

} // namespace pourslide
