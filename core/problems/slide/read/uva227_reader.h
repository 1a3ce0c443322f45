#pragma once

#include "core/input/problem.h"
#include "core/problems/slide/uva227_case.h"

namespace pourslide {

/// Reads boards and their moves in all the forms that docs/formats.md lists.
[[nodiscard]] std::unique_ptr<CaseReader> uva227Reader(const Source& source, Diagnostics& notes);

/// How many of the first lines are rows of a board or its moves.
[[nodiscard]] int uva227Resemblance(const Source& source);

/// Where the letter of `step` stands in `source`. Takes time in proportion to `step` if the moves are
/// not written in one unbroken run.
[[nodiscard]] Offset offsetOfMove(const Uva227Case& item, Step step, const Source& source);

} // namespace pourslide
