#pragma once

#include "core/input/case_reader.h"
#include "core/problems/slide/sorting_judge.h"

namespace pourslide {

/// Reads boards and their goals in all the forms that docs/formats.md lists. A case holds a `slide::Task`.
/// `rules` must outlive it.
[[nodiscard]] std::unique_ptr<CaseReader> boardReader(const Source& source, const SortingRules& rules,
                                                      Diagnostics& notes);

} // namespace pourslide
