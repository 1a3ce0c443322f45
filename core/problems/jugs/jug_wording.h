#pragma once

#include "core/jugs/rules.h"
#include "core/text/wording.h"

namespace pourslide::wording {

[[nodiscard]] QString name(jugs::Jug jug);
/// The judge's words, "pour A B", which are never translated.
[[nodiscard]] QString name(jugs::Operation operation);
/// "(3, 2)"
[[nodiscard]] QString pair(jugs::State state);
/// "Measure 4 in either jug"
[[nodiscard]] QString task(const jugs::Puzzle& puzzle);
/// A sentence on why a puzzle that has no solution has none.
[[nodiscard]] QString whyImpossible(const jugs::Puzzle& puzzle);

} // namespace pourslide::wording
