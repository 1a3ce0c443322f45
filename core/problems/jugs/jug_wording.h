#pragma once

#include "core/jugs/outcome.h"
#include "core/text/wording.h"

#include <QString>

namespace pourslide::wording {

[[nodiscard]] QString name(jugs::Jug jug);

/// The judge's words, "pour A B", which are never translated.
[[nodiscard]] QString name(jugs::Operation operation);

/// The same in English, and otherwise in the user's language.
[[nodiscard]] QString translatedName(jugs::Operation operation);

/// "(3, 2)"
[[nodiscard]] QString amounts(const jugs::Task& task, const jugs::Amounts& held);

/// "Measure 4 in either jug"
[[nodiscard]] QString task(const jugs::Task& task);

/// "6 steps", or "12 of water".
[[nodiscard]] QString cost(jugs::Cost kind, jugs::Amount amount);

/// A sentence on why a task that has no solution has none.
[[nodiscard]] QString whyImpossible(const jugs::Task& task);

/// A sentence that lists them; empty if they are not known.
[[nodiscard]] QString reachable(const jugs::Reach& reach);

/// "the steps end at (3, 2), where neither jug holds 4"
[[nodiscard]] QString missedGoal(const jugs::Task& task, const jugs::Amounts& end);

} // namespace pourslide::wording
