#pragma once

#include "core/slide/route.h"
#include "core/text/source.h"

#include <memory>

namespace pourslide {

/// A case of UVa 227: a board, and the moves to play on it.
struct Uva227Case {
    std::shared_ptr<const slide::Route> route;
    Span moves;           ///< From the first move letter up to the closing 0.
    Offset illegalAt = 0; ///< Where the illegal move stands, if the replay has one.
};

} // namespace pourslide
