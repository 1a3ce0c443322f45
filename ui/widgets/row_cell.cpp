#include "ui/widgets/row_cell.h"

#include "ui/scenes/canvas.h"

namespace pourslide {
namespace {

constexpr int glyphSize = 14;
constexpr int glyphGap = 4;

/// Draws a dot for a space, an arrow for a tab and a return sign for a line feed.
void paintVerbatim(QPainter& painter, const QRect& box, const RowCell& cell, const Theme& theme) {
    const PainterState state(painter);
    painter.setClipRect(box.adjusted(-2, 0, 2, 0));
    painter.setFont(monospaceFont());
    const QFontMetricsF metrics(painter.font());
    const double pitch = metrics.horizontalAdvance('0');
    const auto room = static_cast<int>(box.width() / pitch);
    const int skipped = std::max(0, cell.markedColumn.value_or(0) - room + 3);
    const double baseline = box.center().y() + metrics.capHeight() / 2 + 1;
    double x = box.left();
    for (int column = skipped; column <= cell.text.size() && x < box.right(); ++column) {
        const QChar character = column < cell.text.size() ? cell.text[column] : QChar();
        const bool isWhite = character.isSpace();
        const bool isControl = column < cell.text.size() && character.category() == QChar::Other_Control;
        const QChar shown = !isWhite            ? (isControl ? QChar(QChar::ReplacementCharacter) : character)
                            : character == '\n' ? u'↵'
                            : character == '\t' ? u'→'
                                                : u'·';
        const double width = shown.unicode() < 0x2E80 ? pitch : metrics.horizontalAdvance(shown);
        const bool isMarked = cell.markedColumn == column;
        if (isMarked) {
            Canvas{painter, box, theme}.roundedBox({x - 0.5, box.top() + 2.0, width + 1, box.height() - 4.0},
                                                   2, theme.bad);
        }
        if (!shown.isNull()) {
            const bool isCutOff = x + 2 * width > box.right() && column + 1 < cell.text.size();
            const bool followsACut = column == skipped && skipped > 0;
            painter.setPen(isMarked ? theme.onAccent : isWhite ? theme.faint : theme.ink(cell.tone));
            painter.drawText(QPointF(x, baseline), isCutOff || followsACut ? QChar(u'…') : shown);
            x += isCutOff ? box.width() : width;
        }
    }
}

} // namespace

int RowCell::width(const QFontMetrics& metrics) const {
    return metrics.horizontalAdvance(text) + 1 + (glyph ? glyphSize + glyphGap : 0);
}

void RowCell::paint(QPainter& painter, QRect box, ColumnKind kind, const Theme& theme) const {
    if (wash != Tone::Plain) {
        painter.fillRect(box.adjusted(-4, 0, 4, 0), theme.wash(wash));
    }
    if (glyph) {
        const int left = kind == ColumnKind::Number ? box.right() + 1 - glyphSize : box.left();
        paintGlyph(painter, QRectF(left, box.center().y() + 1 - glyphSize / 2.0, glyphSize, glyphSize),
                   *glyph, theme.ink(tone));
        box = kind == ColumnKind::Number ? box.adjusted(0, 0, -glyphSize - glyphGap, 0)
                                         : box.adjusted(glyphSize + glyphGap, 0, 0, 0);
    }
    if (kind == ColumnKind::Verbatim && !glyph) {
        paintVerbatim(painter, box, *this, theme);
        return;
    }
    // The end of a long number is what tells it from its neighbours.
    const bool isNumber = !text.isEmpty() && text.back().isDigit() && kind == ColumnKind::Number;
    painter.setPen(theme.ink(tone));
    painter.drawText(
        box, Qt::AlignVCenter | (kind == ColumnKind::Number ? Qt::AlignRight : Qt::AlignLeft),
        painter.fontMetrics().elidedText(text, isNumber ? Qt::ElideLeft : Qt::ElideRight, box.width()));
}

} // namespace pourslide
