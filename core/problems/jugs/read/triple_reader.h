#pragma once

#include "core/input/problem.h"
#include "core/problems/jugs/jug_judge.h"

namespace pourslide {

/// Reads triples "A B C" in all the forms that docs/formats.md lists.
[[nodiscard]] std::unique_ptr<CaseReader> tripleReader(const Source& source, const JugJudge& judge,
                                                       Diagnostics& notes, const Progress& progress);

/// How many of the first lines hold mostly numbers.
[[nodiscard]] int jugResemblance(const Source& source);

} // namespace pourslide
