#pragma once

#include "core/slide/sorting.h"
#include "core/text/wording.h"

namespace pourslide::wording {

/// "no tile lies above the blank"
[[nodiscard]] QString noTile(slide::Move move);

/// Why a board on which `tile` is repeated cannot be sorted.
[[nodiscard]] QString whyNoOrder(const QString& tile);
/// A sentence on why a board of this parity cannot be sorted.
[[nodiscard]] QString whyUnsortable(slide::Parity parity);

} // namespace pourslide::wording
