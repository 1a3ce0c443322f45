#pragma once

#include "core/step.h"

#include <QString>

/// Phrases that the window and the command line share, in the user's language.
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

} // namespace pourslide::wording
