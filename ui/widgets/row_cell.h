#pragma once

#include "ui/look/icons.h"

class QFontMetrics;

namespace pourslide {

enum class ColumnKind {
    Fitted,  ///< As wide as its widest visible cell.
    Number,  ///< Fitted, and set to the right.
    Stretch, ///< Shares the width that is left.
    Verbatim ///< Stretches; fixed pitch, with white space made visible.
};

/// One cell of a `RowView`.
struct RowCell {
    QString text;
    Tone tone = Tone::Plain;
    std::optional<Glyph> glyph;      ///< Stands before the text.
    Tone wash = Tone::Plain;         ///< The cell's background.
    std::optional<int> markedColumn; ///< A character to frame, from 0. Only in a verbatim column.

    [[nodiscard]] int width(const QFontMetrics& metrics) const;
    void paint(QPainter& painter, QRect box, ColumnKind kind, const Theme& theme) const;
};

} // namespace pourslide
