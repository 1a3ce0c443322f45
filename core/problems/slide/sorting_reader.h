#pragma once

#include "core/judge/case_reader.h"
#include "core/slide/sorting.h"

namespace pourslide {

/// What a problem fixes of the boards that it reads.
struct SortingRules {
    std::optional<slide::Shape> shape; ///< With it the goal is fixed too.
    slide::BlankPlace blank = slide::BlankPlace::Last;
    std::vector<slide::Tile> goal; ///< Empty for the tiles rising.
    bool isCounted = false;        ///< The number of cases is due first.

    /// The goal of a board that names none.
    [[nodiscard]] slide::Grid goalFor(slide::Shape boardShape) const {
        return goal.empty() ? risingGrid(boardShape, blank) : slide::Grid(boardShape, goal);
    }
};

/// Reads boards and their goals in all the forms that docs/formats.md lists. A case holds a `slide::Task`.
/// `rules` must outlive it.
[[nodiscard]] std::unique_ptr<CaseReader> sortingReader(const Source& source, const SortingRules& rules,
                                                        Diagnostics& notes);

} // namespace pourslide
