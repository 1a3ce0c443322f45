#pragma once

#include "core/text/diagnostics.h"
#include "core/text/lines.h"

namespace pourslide {

/// How much of a text is looked at to detect its problem.
inline constexpr Offset detectionSample = 8192;

/// The part of a pasted text that is meant as input: what stands between "Sample Input" and "Sample Output",
/// or in a Markdown code fence. All of it if it has neither.
[[nodiscard]] Span dataIn(const Source& source);

/// The first line of `dataIn()`. Warns of the lines that lie outside it.
[[nodiscard]] Line firstDataLine(const Source& source, Diagnostics& notes);

/// The same, but its lines end with the detection sample.
[[nodiscard]] Line firstSampleLine(const Source& source);

/// Warns that a line was skipped as a title.
void warnOfTitle(Span title, const Source& source, Diagnostics& notes);

} // namespace pourslide
