#include "ui/scenes/notice_timeline.h"

#include "core/text/lines.h"

namespace pourslide {

NoticeTimeline::NoticeTimeline(SceneCard card, const Source& source, Span place) : m_card(std::move(card)) {
    constexpr int context = 16;
    const int number = source.position(place.begin).line;
    const Span line = source.line(number);
    Offset begin = std::max(line.begin, place.begin - context);
    // A number that lost its first digits would read as another one.
    const std::string_view plain = source.plain();
    while (begin > line.begin && begin < place.begin && isDigit(plain[begin - 1]) && isDigit(plain[begin])) {
        ++begin;
    }
    const QString lead = begin > line.begin ? "…" : "";
    const QString text = lead + source.excerpt({begin, line.end});
    const Offset origin = begin - static_cast<Offset>(lead.size());
    m_quote = Quote{QString::number(number),
                    text,
                    {place.begin - origin, std::min(place.end - origin, static_cast<Offset>(text.size()))}};
}

void NoticeTimeline::paint(const Canvas& canvas, Moment /*moment*/) const {
    const Theme& theme = canvas.theme;
    canvas.painter.fillRect(canvas.rect, theme.stage);
    const double unit =
        std::min({canvas.rect.width() / 680, canvas.rect.height() / 300, 1 + canvas.rect.width() / 8000});
    const QRectF card =
        centredAt(canvas.rect.center() - QPointF(0, m_quote ? 42 * unit : 0), 620 * unit, 150 * unit);
    canvas.card(card, m_card.glyph, m_card.tone, m_card.heading, m_card.body, unit);
    if (!m_quote) {
        return;
    }
    const QRectF box(card.left(), card.bottom() + 16 * unit, card.width(), 68 * unit);
    canvas.roundedBox(box, 14 * unit, theme.panel, QPen(theme.border, 1.5 * unit));
    TextStyle style{22 * unit, theme.muted, QFont::Normal, Qt::AlignRight, true};
    canvas.text({box.left() + 8 * unit, box.top(), 62 * unit, box.height()}, m_quote->number, style);
    style.colour = theme.text;
    style.alignment = Qt::AlignLeft;
    const QRectF line = box.adjusted(92 * unit, 0, -12 * unit, 0);
    canvas.text(line, m_quote->text, style);
    const double left = line.left() + Canvas::widthOf(m_quote->text.left(m_quote->marked.begin), style);
    const double right = line.left() + Canvas::widthOf(m_quote->text.left(m_quote->marked.end), style);
    const double y = line.center().y() + 16 * unit;
    canvas.line({left, y}, {std::max(right, left + 13 * unit), y}, theme.bad, 3 * unit);
}

} // namespace pourslide
