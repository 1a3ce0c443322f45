#pragma once

#include "core/judge/output_cursor.h"
#include "core/slide/grid.h"

namespace pourslide {

/// What a case comes to: the board's cells, or nothing if there is no final configuration.
using Uva227Result = std::optional<std::string>;

/// One case of a program's sliding-puzzle output, sorted into its parts however it is spelt and spaced.
struct Uva227Answer {
    std::optional<Span> heading;
    std::optional<Span> sentence; ///< A line that is meant as "This puzzle has no final configuration."
    std::vector<Span> rows;       ///< With their indent. At most five: the last ones.
    std::optional<Span> stray;    ///< The first line that is none of these.

    /// Nothing if it gives neither a whole board nor the sentence. Where the spacing does not show which
    /// cell of a row is blank, the blank of `expected` gets the benefit of the doubt.
    [[nodiscard]] std::optional<Uva227Result> result(const OutputCursor& cursor,
                                                     const Uva227Result& expected) const;
};

/// Reads up to the next case's heading or, in an output that has no headings, up to the end of one result.
[[nodiscard]] Uva227Answer readUva227Answer(OutputCursor& cursor);

} // namespace pourslide
