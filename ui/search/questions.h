#pragma once

#include "ui/scenes/timeline.h"
#include "ui/search/search_shot.h"

namespace pourslide {

/// What to ask before the last event of `next` is shown. Nothing if it takes no thought.
[[nodiscard]] std::optional<Question> questionAbout(const SearchShot& next);

} // namespace pourslide
