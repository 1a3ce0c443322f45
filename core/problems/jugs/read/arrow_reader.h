#pragma once

#include "core/input/case_reader.h"
#include "core/problems/jugs/jug_judge.h"

namespace pourslide {

/// Reads a puzzle a line, with an arrow before its goal, or as a bare triple. `judge` must outlive it.
[[nodiscard]] std::unique_ptr<CaseReader> arrowReader(const Source& source, const JugJudge& judge,
                                                      Diagnostics& notes);

/// Whether one of the first lines has a number, and then an arrow.
[[nodiscard]] bool hasPourLine(const Source& source);

} // namespace pourslide
