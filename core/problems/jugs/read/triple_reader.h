#pragma once

#include "core/input/problem.h"
#include "core/jugs/rules.h"

namespace pourslide {

/// Reads triples "A B C" in all the forms that docs/formats.md lists.
[[nodiscard]] std::unique_ptr<CaseReader> tripleReader(const Source& source, jugs::Goal goal,
                                                       Diagnostics& notes, const Progress& progress);

/// How many of the first lines hold mostly numbers.
[[nodiscard]] int jugResemblance(const Source& source);

} // namespace pourslide
