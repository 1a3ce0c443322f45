#pragma once

#include "core/input/case_reader.h"
#include "core/problems/jugs/jug_judge.h"
#include "core/progress.h"

namespace pourslide {

/// Reads the cases of a judge whose input has a count before them, or zeros after them. Either may be left
/// out. `judge` must outlive it.
[[nodiscard]] std::unique_ptr<CaseReader> listedReader(const Source& source, const JugJudge& judge,
                                                       Diagnostics& notes, const Progress& progress);

/// Whether the first lines are a count, and then rows of four numbers.
[[nodiscard]] bool hasCountedQuads(const Source& source);

} // namespace pourslide
