#pragma once

#include "core/text/source.h"

namespace pourslide {

/// How much the start of a text looks like boards to sort.
struct BoardLikeness {
    enum class Degree {
        None,
        Possible, ///< It could be boards, but it reads as bare triples too.
        Sure
    };

    Degree degree = Degree::None;
    Span first; ///< Of the first board.
};

[[nodiscard]] BoardLikeness boardLikenessOf(const Source& source);

} // namespace pourslide
