#pragma once

#include "ui/search/picture.h"

namespace pourslide {

/// Each state as a point, for a recording of jugs that have a `Lattice`.
[[nodiscard]] SharedPicture latticePicture(const search::Recording& recording);

} // namespace pourslide
