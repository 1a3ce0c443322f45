#pragma once

#include "core/jugs/rules.h"
#include "core/slide/replay.h"
#include "core/text/diagnostics.h"

#include <memory>
#include <variant>

namespace pourslide {

/// Counts from 0. Users see it plus one.
using CaseIndex = int;

/// A case that could not be read.
struct BadCase {
    Span place;
    QString cause;
};

struct SlideCase {
    std::shared_ptr<const slide::Replay> replay;
    Span moves;           ///< From the first move letter up to the closing 0.
    Offset illegalAt = 0; ///< Where the illegal move stands, if the replay has one.
};

/// One test case of an input, and where it stands in the text.
struct Case {
    std::variant<BadCase, jugs::Puzzle, SlideCase> content;
    Span span;

    [[nodiscard]] const BadCase* bad() const { return std::get_if<BadCase>(&content); }
    [[nodiscard]] const jugs::Puzzle* jugs() const { return std::get_if<jugs::Puzzle>(&content); }
    [[nodiscard]] const SlideCase* slide() const { return std::get_if<SlideCase>(&content); }
};

} // namespace pourslide
