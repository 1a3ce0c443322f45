#pragma once

#include "core/judge/problem.h"

namespace pourslide {

/// Reads triples "A B C" in all the forms that docs/formats.md lists.
void readJugCases(const Source& source, jugs::Goal goal, Diagnostics& warnings, const CaseSink& sink);

/// How many of the first lines hold mostly numbers.
[[nodiscard]] int jugResemblance(const Source& source);

} // namespace pourslide
