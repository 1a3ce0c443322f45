#pragma once

#include "core/jugs/rules.h"
#include "core/slide/sorting.h"
#include "core/step.h"

#include <QString>

/// Phrases about the puzzles that the window and the command line share, in the user's language.
namespace pourslide::wording {

/// From five digits on, in groups of three.
[[nodiscard]] QString number(std::int64_t value);
/// A cause, which starts in lower case after "error:", as it starts a sentence.
[[nodiscard]] QString capitalised(const QString& text);
/// A cause as a whole sentence.
[[nodiscard]] QString sentence(const QString& cause);
/// "1 step", "6 steps".
[[nodiscard]] QString steps(Step count);
/// "1 move", "6 moves".
[[nodiscard]] QString moves(Step count);

[[nodiscard]] QString name(jugs::Jug jug);
/// The judge's words, "pour A B", which are never translated.
[[nodiscard]] QString name(jugs::Operation operation);
/// "(3, 2)"
[[nodiscard]] QString pair(jugs::State state);
/// "Measure 4 in either jug"
[[nodiscard]] QString task(const jugs::Puzzle& puzzle);
/// A sentence on why a puzzle that has no solution has none.
[[nodiscard]] QString whyImpossible(const jugs::Puzzle& puzzle);

/// "no tile lies above the blank"
[[nodiscard]] QString noTile(slide::Move move);

/// Why a board on which `tile` is repeated cannot be sorted.
[[nodiscard]] QString whyNoOrder(const QString& tile);
/// A sentence on why a board of this parity cannot be sorted.
[[nodiscard]] QString whyUnsortable(slide::Parity parity);

} // namespace pourslide::wording
