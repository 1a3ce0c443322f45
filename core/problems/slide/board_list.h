#pragma once

#include "core/progress.h"
#include "core/slide/sorting.h"
#include "core/text/diagnostics.h"

namespace pourslide {

struct BoardList {
    std::vector<slide::Task> boards;
    Diagnostics diagnostics;
};

/// Reads boards to sort: the start boards of a `uva227` input, or one a line as 9, 16 or 25 numbers.
[[nodiscard]] BoardList readBoardList(const Source& source, Progress& progress);

} // namespace pourslide
