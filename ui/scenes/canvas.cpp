#include "ui/scenes/canvas.h"

#include <QFontMetricsF>
#include <QGuiApplication>

#include <QPaintEngine>
#include <QPainterPath>
#include <cmath>

namespace pourslide {
namespace {

constexpr qsizetype mostSprites = 400;

QFont fontFor(const TextStyle& style) {
    QFont font = style.monospace ? monospaceFont() : QGuiApplication::font();
    font.setPixelSize(std::max(1, static_cast<int>(std::lround(style.size))));
    font.setWeight(style.weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

QRectF centredAt(QPointF centre, double width, double height) {
    return {centre.x() - width / 2, centre.y() - height / 2, width, height};
}

double Canvas::widthOf(const QString& text, const TextStyle& style) {
    return QFontMetricsF(fontFor(style)).horizontalAdvance(text);
}

void Canvas::text(const QRectF& box, const QString& text, const TextStyle& style) const {
    QFont font = fontFor(style);
    double width = QFontMetricsF(font).horizontalAdvance(text);
    if (width > box.width() + 0.5) {
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * box.width() / width)));
        width = QFontMetricsF(font).horizontalAdvance(text);
    }
    const double share = style.alignment.testFlag(Qt::AlignLeft)    ? 0
                         : style.alignment.testFlag(Qt::AlignRight) ? 1
                                                                    : 0.5;
    painter.setFont(font);
    painter.setPen(style.colour);
    // Centring on the height of capitals keeps digits and letters in the optical middle.
    painter.drawText(
        QPointF(box.left() + (box.width() - width) * share, box.center().y() + font.pixelSize() * 0.36),
        text);
}

void Canvas::paragraph(const QRectF& box, const QString& text, const TextStyle& style) const {
    const int flags = static_cast<int>(style.alignment) | Qt::TextWordWrap;
    QFont font = fontFor(style);
    while (font.pixelSize() > 6) {
        const QRectF needed = QFontMetricsF(font).boundingRect(box, flags, text);
        if (needed.height() <= box.height() + 1 && needed.width() <= box.width() + 1) {
            break;
        }
        font.setPixelSize(font.pixelSize() * 15 / 16);
    }
    painter.setFont(font);
    painter.setPen(style.colour);
    painter.drawText(box, flags | Qt::TextDontClip, text);
}

void Canvas::roundedBox(const QRectF& box, double radius, const QColor& fill, const QPen& pen) const {
    painter.setPen(pen);
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(box, radius, radius);
}

void Canvas::line(QPointF from, QPointF to, const QColor& colour, double width) const {
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(from, to);
}

void Canvas::arrow(QPointF from, QPointF to, const QPen& pen, double head) const {
    const double length = QLineF(from, to).length();
    if (length < 0.5) {
        return;
    }
    const QPointF along = (to - from) * (std::min(head, length) / length);
    const QPointF across(-along.y() * 0.45, along.x() * 0.45);
    painter.setPen(pen);
    painter.drawLine(from, to - along * 0.8);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawConvexPolygon(QPolygonF({to, to - along + across, to - along - across}));
}

void Canvas::badge(QPointF centre, double radius, Glyph glyph, Tone tone) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.ink(tone));
    painter.drawEllipse(centre, radius, radius);
    paintGlyph(painter, centredAt(centre, radius * 1.4, radius * 1.4), glyph, theme.onAccent);
}

void Canvas::card(const QRectF& box, Glyph glyph, Tone tone, const QString& heading, const QString& body,
                  double unit) const {
    roundedBox(box, 14 * unit, theme.wash(tone),
               QPen(mixed(theme.wash(tone), theme.ink(tone), 0.35), 1.5 * unit));
    badge(box.topLeft() + QPointF(36, 33) * unit, 17 * unit, glyph, tone);
    const QRectF inner = box.adjusted(66 * unit, 16 * unit, -20 * unit, -12 * unit);
    text({inner.topLeft(), QSizeF(inner.width(), 34 * unit)}, heading,
         {24 * unit, theme.ink(tone), QFont::DemiBold, Qt::AlignLeft});
    paragraph(inner.adjusted(0, 36 * unit, 0, 0), body,
              {21 * unit, theme.text, QFont::Normal, Qt::AlignLeft | Qt::AlignTop});
}

void Canvas::through(const QRect& window, const std::function<void()>& paint) const {
    {
        const PainterState state(painter);
        painter.setClipRect(window, Qt::IntersectClip);
        paint();
    }
    if (painter.paintEngine()->type() == QPaintEngine::SVG) {
        QPainterPath surroundings;
        surroundings.addRect(rect);
        surroundings.addRect(window);
        painter.fillPath(surroundings, theme.stage);
    }
}

void Canvas::sprite(const QString& key, const QRectF& box,
                    const std::function<void(const Canvas&)>& paint) const {
    if (sprites == nullptr || painter.transform().isRotating()) {
        paint(within(box));
        return;
    }
    const QTransform toDevice = painter.deviceTransform();
    const QRectF onDevice = toDevice.mapRect(box);
    const QSize size(static_cast<int>(std::ceil(onDevice.width())),
                     static_cast<int>(std::ceil(onDevice.height())));
    if (size.isEmpty()) {
        return;
    }
    const QString fullKey =
        key + QString::asprintf(" %d %d %d", size.width(), size.height(), theme.isDark ? 1 : 0);
    if (!sprites->contains(fullKey)) {
        if (sprites->size() >= mostSprites) {
            sprites->clear();
        }
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter imagePainter(&image);
        imagePainter.setRenderHint(QPainter::Antialiasing);
        imagePainter.scale(toDevice.m11(), toDevice.m22());
        imagePainter.translate(-box.topLeft());
        paint({imagePainter, box, theme});
        imagePainter.end();
        sprites->insert(fullKey, image);
    }
    // Copied pixel for pixel, so that it is sharp at any scale factor.
    const PainterState state(painter);
    painter.setWorldTransform(toDevice.inverted(), true);
    painter.drawImage(onDevice.topLeft().toPoint(), sprites->value(fullKey));
}

} // namespace pourslide
