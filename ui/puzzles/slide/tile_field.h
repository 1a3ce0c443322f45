#pragma once

#include "core/problems/slide/read/tile_census.h"
#include "ui/puzzles/slide/board_layout.h"
#include "ui/scenes/canvas.h"

#include <QWidget>

namespace pourslide {

/// A board to fill in: type its tiles in order, or drag one onto another to swap them.
class TileField : public QWidget {
    Q_OBJECT

public:
    explicit TileField(const QString& name);

    /// One for each cell: a tile, 0 for the blank, or `TileCensus::unfilled`.
    [[nodiscard]] const std::vector<int>& numbers() const { return m_numbers; }
    [[nodiscard]] CellLayout cells() const { return {QRectF(rect()).adjusted(3, 3, -3, -3), m_shape}; }

    void setBoard(const slide::Grid& board);
    void clear(slide::Shape shape);

    /// Outlines these cells, in the colour of `tone`.
    void setMarks(std::vector<slide::Cell> cells, Tone tone);

    [[nodiscard]] QSize sizeHint() const override { return {300, 300}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {220, 200}; }

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void typeDigit(int digit);
    void moveCaretTo(slide::Cell cell);
    void announce();
    void paintCell(const Canvas& canvas, slide::Cell cell, const QRectF& box) const;

    slide::Shape m_shape;
    std::vector<int> m_numbers;
    std::vector<slide::Cell> m_marked;
    Tone m_markTone = Tone::Bad;
    slide::Cell m_caret = 0;
    bool m_awaitsDigit = false; ///< The number at the caret may go on.
    std::optional<QPointF> m_pressedAt;
    std::optional<QPointF> m_draggedTo;
};

} // namespace pourslide
