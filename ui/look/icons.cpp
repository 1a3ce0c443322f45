#include "ui/look/icons.h"

#include "ui/look/style.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include <array>

namespace pourslide {
namespace {

/// In the order of `Glyph`.
constexpr std::array fileNames{"first", "back", "play",  "pause", "forward", "last",
                               "copy",  "save", "close", "check", "cross",   "warning",
                               "none",  "plus", "minus", "fit",   "undo",    "redo"};

class GlyphEngine final : public QIconEngine {
public:
    GlyphEngine(Glyph glyph, QColor Theme::* colour) : m_glyph(glyph), m_colour(colour) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        paintGlyph(*painter, rect, m_glyph,
                   currentTheme().*(mode == QIcon::Disabled ? &Theme::faint : m_colour));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new GlyphEngine(m_glyph, m_colour); }

private:
    Glyph m_glyph;
    QColor Theme::* m_colour;
};

} // namespace

QIcon icon(Glyph glyph, QColor Theme::* colour) {
    return QIcon(new GlyphEngine(glyph, colour));
}

void paintGlyph(QPainter& painter, const QRectF& rect, Glyph glyph, const QColor& colour) {
    QFile file(QString(":/icons/%1.svg").arg(fileNames.at(static_cast<std::size_t>(glyph))));
    if (file.open(QIODevice::ReadOnly)) {
        QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter, rect);
    }
}

} // namespace pourslide
