#include "ui/tabs/game/hand.h"

#include <QApplication>
#include <QMouseEvent>
#include <QWidget>

namespace pourslide {
namespace {

using jugs::Jug;

/// A tile that is let go past this share of the way slides on; short of it, it slides back.
constexpr double pointOfNoReturn = 0.35;

std::optional<Jug> jugAt(const JugStage& stage, QPointF point) {
    const auto* jug =
        std::ranges::find_if(jugs::allJugs, [&](Jug each) { return stage.jugArea(each).contains(point); });
    return jug == jugs::allJugs.end() ? std::nullopt : std::optional(*jug);
}

} // namespace

Hand::Hand(QWidget& scene, PlayView& view) : QObject(&scene), m_scene(scene), m_view(view) {
    scene.setMouseTracking(true);
    scene.installEventFilter(this);
}

std::function<void()> Hand::actionOf(int key) const {
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    const Jug chosen = m_view.jugMarks().chosen;
    // Both are in the order of the keys: left, up, right, down. An arrow shows the way that the tile goes.
    const std::array operations{jugs::pour(Jug::B, Jug::A), jugs::fill(chosen), jugs::pour(Jug::A, Jug::B),
                                jugs::empty(chosen)};
    constexpr std::string_view letters = "RBLA";
    if (isArrow && m_view.boardGame() != nullptr) {
        return [this, letter = letters[key - Qt::Key_Left]] { m_view.play(std::string(1, letter)); };
    }
    if (isArrow) {
        return [this, operation = operations[key - Qt::Key_Left]] { m_view.play(operation); };
    }
    if ((key == Qt::Key_A || key == Qt::Key_B) && m_view.jugGame() != nullptr) {
        return [this, key] {
            m_view.mark(JugMarks{key == Qt::Key_A ? Jug::A : Jug::B, m_view.jugMarks().hint});
        };
    }
    return {};
}

void Hand::onBoard(const QMouseEvent& event) {
    const slide::Board board = m_view.boardGame()->boardAt(m_view.position());
    const BoardLayout layout(m_scene.rect(), board.side());
    const std::optional<slide::Cell> cell = layout.cellAt(m_pressedAt);
    const std::string letters = cell ? movesThatPush(board, *cell) : std::string();
    if (letters.empty()) {
        m_scene.unsetCursor();
        return;
    }
    const auto count = static_cast<int>(letters.size());
    const QPointF way =
        (layout.tile(board.blank()).center() - layout.tile(*cell).center()) / (layout.pitch() * count);
    const double share =
        std::clamp(QPointF::dotProduct(event.position() - m_pressedAt, way) / layout.pitch(), 0.0, 1.0);
    BoardMarks marks{m_view.boardMarks().hint};
    if (event.type() == QEvent::MouseButtonRelease) {
        if (!m_isDragging || share > pointOfNoReturn) {
            m_view.play(letters, m_isDragging ? PlayView::Motion::Jump : PlayView::Motion::Glide);
        } else {
            m_view.mark(marks);
        }
        return;
    }
    if (m_isDragging) {
        for (int tile = 1; tile <= count; ++tile) {
            marks.grip.cells.set(board.blank() + (*cell - board.blank()) / count * tile);
        }
        marks.grip.offset = way * share;
        m_view.mark(marks);
    }
    m_scene.setCursor(m_isDragging ? Qt::ClosedHandCursor : Qt::PointingHandCursor);
}

void Hand::onJugs(const QMouseEvent& event) {
    const JugStage stage(m_view.jugGame()->puzzle(), m_scene.rect());
    const QTransform toStage = stage.toCanvas().inverted();
    const QPointF point = toStage.map(event.position());
    const std::optional<Jug> held = jugAt(stage, toStage.map(m_pressedAt));
    JugMarks marks{held.value_or(m_view.jugMarks().chosen), m_view.jugMarks().hint};
    const std::optional<jugs::Operation> operation = operationAt(stage, marks.chosen, point);
    if (event.type() == QEvent::MouseButtonRelease) {
        if (held) {
            m_view.mark(marks);
        }
        if (operation && (held || !m_isDragging)) {
            m_view.play(*operation);
        }
        return;
    }
    if (m_isDragging && held) {
        marks.draggedTo = point;
        m_view.mark(marks);
    }
    m_scene.setCursor(marks.draggedTo ? Qt::ClosedHandCursor
                      : held          ? Qt::OpenHandCursor
                      : operation     ? Qt::PointingHandCursor
                                      : Qt::ArrowCursor);
}

bool Hand::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (m_view.boardGame() == nullptr && m_view.jugGame() == nullptr) {
        return false;
    }
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress: {
        const auto& key = *static_cast<QKeyEvent*>(event);
        const auto act =
            (key.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier ? actionOf(key.key()) : nullptr;
        if (!act) {
            return false;
        }
        if (event->type() == QEvent::KeyPress) {
            act();
        }
        event->accept();
        return true;
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        if (mouse.button() != Qt::NoButton && mouse.button() != Qt::LeftButton) {
            return false;
        }
        const bool isHeld = event->type() == QEvent::MouseButtonRelease ||
                            (event->type() == QEvent::MouseMove && mouse.buttons().testFlag(Qt::LeftButton));
        m_pressedAt = isHeld ? m_pressedAt : mouse.position();
        m_isDragging = isHeld && (m_isDragging || (mouse.position() - m_pressedAt).manhattanLength() >
                                                      QApplication::startDragDistance());
        m_view.boardGame() != nullptr ? onBoard(mouse) : onJugs(mouse);
        return true;
    }
    default: return false;
    }
}

} // namespace pourslide
