#include "ui/puzzles/slide/tile_field.h"

#include "core/text/tr.h"
#include "ui/look/style.h"
#include "ui/puzzles/slide/board_scene.h"

#include <QApplication>
#include <QKeyEvent>

namespace pourslide {

TileField::TileField(const QString& name) {
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TileField::setBoard(const slide::Grid& board) {
    m_shape = board.shape();
    m_numbers.assign(board.tiles().begin(), board.tiles().end());
    moveCaretTo(0);
}

void TileField::clear(slide::Shape shape) {
    m_shape = shape;
    m_numbers.assign(shape.cellCount(), TileCensus::unfilled);
    moveCaretTo(0);
}

void TileField::setMarks(std::vector<slide::Cell> cells, Tone tone) {
    m_marked = std::move(cells);
    m_markTone = tone;
    update();
}

void TileField::moveCaretTo(slide::Cell cell) {
    m_caret = std::clamp(cell, 0, m_shape.cellCount() - 1);
    m_awaitsDigit = false;
    announce();
}

void TileField::announce() {
    const int number = m_numbers[m_caret];
    setAccessibleDescription(Tr::tr("Row %1, column %2: %3")
                                 .arg(m_shape.rowOf(m_caret) + 1)
                                 .arg(m_shape.columnOf(m_caret) + 1)
                                 .arg(number == TileCensus::unfilled ? Tr::tr("not filled in")
                                      : number == 0                  ? Tr::tr("blank")
                                                                     : QString::number(number)));
    update();
    emit changed();
}

void TileField::typeDigit(int digit) {
    int& number = m_numbers[m_caret];
    number = (m_awaitsDigit ? 10 * number : 0) + digit;
    m_awaitsDigit = number > 0 && 10 * number <= m_shape.cellCount();
    number = number == m_shape.cellCount() ? 0 : number; // As on puzzles whose blank has the highest number.
    if (m_awaitsDigit) {
        announce();
    } else {
        moveCaretTo(m_caret + 1);
    }
}

void TileField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key >= Qt::Key_0 && key <= Qt::Key_9) {
        typeDigit(key - Qt::Key_0);
    } else if (key == Qt::Key_X || key == Qt::Key_Underscore || key == Qt::Key_Period ||
               key == Qt::Key_Asterisk) {
        m_caret = std::min(m_caret + (std::exchange(m_awaitsDigit, false) ? 1 : 0), m_shape.cellCount() - 1);
        typeDigit(0);
    } else if (key == Qt::Key_Space || key == Qt::Key_Comma || key == Qt::Key_Slash) {
        moveCaretTo(m_caret + (m_awaitsDigit ? 1 : 0));
    } else if (key == Qt::Key_Backspace || key == Qt::Key_Delete) {
        // Backspace takes back what was just typed: the cell before, unless this one is under way or the
        // last.
        const bool isHere = key == Qt::Key_Delete || m_awaitsDigit || m_caret == 0 ||
                            (m_caret + 1 == m_shape.cellCount() && m_numbers.back() != TileCensus::unfilled);
        const slide::Cell cell = isHere ? m_caret : m_caret - 1;
        m_numbers[cell] = TileCensus::unfilled;
        moveCaretTo(cell);
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        constexpr std::array moves{slide::Move::Left, slide::Move::Above, slide::Move::Right,
                                   slide::Move::Below};
        const slide::Cell next = neighbour(m_caret, moves[key - Qt::Key_Left], m_shape).value_or(m_caret);
        if (event->modifiers().testFlag(Qt::ShiftModifier)) {
            std::swap(m_numbers[m_caret], m_numbers[next]);
        }
        moveCaretTo(next);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void TileField::mousePressEvent(QMouseEvent* event) {
    if (const auto cell = cells().cellAt(event->position()); cell && event->button() == Qt::LeftButton) {
        m_pressedAt = event->position();
        moveCaretTo(*cell);
    }
}

void TileField::mouseMoveEvent(QMouseEvent* event) {
    if (m_pressedAt && (m_draggedTo || (event->position() - *m_pressedAt).manhattanLength() >
                                           QApplication::startDragDistance())) {
        m_draggedTo = event->position();
        update();
    }
}

void TileField::mouseReleaseEvent(QMouseEvent* event) {
    const slide::Cell target = m_pressedAt ? cells().cellAt(event->position()).value_or(m_caret) : m_caret;
    m_pressedAt.reset();
    m_draggedTo.reset();
    std::swap(m_numbers[m_caret], m_numbers[target]);
    moveCaretTo(target);
}

void TileField::paintCell(const Canvas& canvas, slide::Cell cell, const QRectF& box) const {
    const Theme& theme = canvas.theme;
    const double radius = box.width() * 0.16;
    const bool isMarked = std::ranges::count(m_marked, cell) > 0;
    if (m_numbers[cell] == TileCensus::unfilled) {
        canvas.roundedBox(box.adjusted(1, 1, -1, -1), radius, {}, QPen(theme.faint, 1.5, Qt::DashLine));
    } else if (m_numbers[cell] == 0) {
        canvas.roundedBox(box, radius, theme.well);
    } else {
        paintTile(canvas, box, QString::number(m_numbers[cell]),
                  TileColours::of(theme, isMarked ? m_markTone : Tone::Plain));
    }
    if (isMarked) {
        canvas.roundedBox(box, radius, {}, QPen(theme.ink(m_markTone), 2));
    }
}

void TileField::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.6);
    const Canvas canvas{painter, rect(), currentTheme()};
    const CellLayout layout = cells();
    canvas.roundedBox(layout.frame(), layout.pitch() * 0.26, canvas.theme.frame);
    for (slide::Cell cell = 0; cell < m_shape.cellCount(); ++cell) {
        if (cell != m_caret || !m_draggedTo) {
            paintCell(canvas, cell, layout.tile(cell));
        }
    }
    if (const auto ringed = m_draggedTo ? layout.cellAt(*m_draggedTo) : m_caret; ringed && hasFocus()) {
        canvas.roundedBox(layout.tile(*ringed), layout.pitch() * 0.15, {}, QPen(canvas.theme.accent, 3));
    }
    if (m_draggedTo) {
        paintCell(canvas, m_caret, layout.tile(m_caret).translated(*m_draggedTo - *m_pressedAt));
    }
}

} // namespace pourslide
