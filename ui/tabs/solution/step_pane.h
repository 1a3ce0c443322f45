#pragma once

#include "ui/widgets/parts.h"
#include "ui/window/workspace.h"

namespace pourslide {

/// The steps of the timeline that is showing. It follows the player, and a click moves the player.
class StepPane : public Card {
public:
    explicit StepPane(Workspace& workspace);
};

} // namespace pourslide
