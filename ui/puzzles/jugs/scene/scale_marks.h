#pragma once

#include "core/jugs/rules.h"

#include <QString>

namespace pourslide {

/// The least of 1, 2, 5, 10, 20, ... that is at least `least`; no more than twice the largest amount.
[[nodiscard]] jugs::Amount roundInterval(double least);

/// A mark's number. Marks are round, so a long one is short as "2e17".
[[nodiscard]] QString markLabel(jugs::Amount amount);

} // namespace pourslide
