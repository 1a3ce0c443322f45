#pragma once

#include "ui/model/session.h"
#include "ui/widgets/parts.h"

namespace pourslide {

/// The steps of the timeline that is showing. It follows the player, and a click moves the player.
class StepPane : public Card {
public:
    explicit StepPane(Session& session);
};

} // namespace pourslide
