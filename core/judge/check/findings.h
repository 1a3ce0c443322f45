#pragma once

#include "core/judge/check/output_cursor.h"

/// Findings and steps that the checkers of both puzzles share.
namespace pourslide::findings {

[[nodiscard]] Finding wrong(Offset at, const QString& cause, std::optional<Mistake> mistake = {});
[[nodiscard]] Finding cutShort(Offset at);
/// Points at the first character of `line` that differs from `meant`.
[[nodiscard]] Finding misspelt(const OutputCursor& cursor, Span line, std::string_view meant);
/// A line that has no place in the answer. It is debug output if all else is right.
[[nodiscard]] Finding stray(const OutputCursor& cursor, Span line, bool allElseIsRight);

/// Ends a case: looks past the last one for anything more, and records its answer and its worst finding.
void closeCase(Report& report, OutputCursor& cursor, std::optional<Finding> finding, bool isLast);

} // namespace pourslide::findings
