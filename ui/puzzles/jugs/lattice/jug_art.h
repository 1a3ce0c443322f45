#pragma once

#include "ui/search/state_art.h"

namespace pourslide {

/// Jugs as the states of a search.
[[nodiscard]] const StateArt& jugArt();

} // namespace pourslide
