#include "ui/puzzles/slide/tile_art.h"

#include <QPainterPath>

namespace pourslide {

namespace {

QColor hueAt(double share, double lightness) {
    return QColor::fromHslF(static_cast<float>(share * 0.85), 0.7F, static_cast<float>(lightness));
}

/// Fills `box` with the part of the picture that belongs to a rectangle of the goal's cells.
void paintPicturePart(const Canvas& canvas, const QRectF& box, const BoardStyle& style, const QRect& cells) {
    const slide::Shape shape = style.goal->shape();
    const double side = std::min(static_cast<double>(style.picture.width()) / shape.columns,
                                 static_cast<double>(style.picture.height()) / shape.rows);
    const QPointF corner = QRectF(style.picture.rect()).center() +
                           (cells.topLeft() - QPointF(shape.columns, shape.rows) / 2) * side;
    const QSize pixels =
        (box.size() * std::max(1.0, canvas.painter.deviceTransform().m11())).toSize().expandedTo({1, 1});
    QBrush brush(style.picture.copy(QRectF(corner, QSizeF(cells.size()) * side).toAlignedRect())
                     .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    brush.setTransform(QTransform::fromTranslate(box.left(), box.top())
                           .scale(box.width() / pixels.width(), box.height() / pixels.height()));
    const double radius = box.width() / cells.width() * 0.09;
    QPainterPath outline;
    outline.addRoundedRect(box, radius, radius);
    canvas.painter.fillPath(outline, canvas.theme.tile);
    canvas.painter.fillPath(outline, brush);
}

} // namespace

void paintTileArt(const Canvas& canvas, const QRectF& box, const BoardStyle& style, slide::Tile tile) {
    const slide::Shape shape = style.goal->shape();
    const slide::Cell home = style.goal->cellOf(tile);
    const QString label = shownFace(tile, style.faces);
    if (style.picture.isNull()) {
        const double row = static_cast<double>(shape.rowOf(home)) / shape.rows;
        paintTile(
            canvas, box, label,
            {hueAt(row, canvas.theme.isDark ? 0.27 : 0.8), hueAt(row, canvas.theme.isDark ? 0.17 : 0.6)});
        return;
    }
    paintPicturePart(canvas, box, style, {shape.columnOf(home), shape.rowOf(home), 1, 1});
    // Parts of a picture may look alike, so a tile that has room keeps its number.
    if (const double size = std::max(11.0, box.width() * 0.17); box.width() >= 40 && style.numbersPicture) {
        const QRectF tag(box.topLeft() + QPointF(size, size) / 4, QSizeF(size * 1.6, size * 1.3));
        canvas.roundedBox(tag, size / 3, faded(canvas.theme.panel, 0.8));
        canvas.text(tag, label, {size, canvas.theme.text, QFont::DemiBold});
    }
}

void paintWholePicture(const Canvas& canvas, const QRectF& box, const BoardStyle& style) {
    paintPicturePart(canvas, box, style, {0, 0, style.goal->shape().columns, style.goal->shape().rows});
}

} // namespace pourslide
