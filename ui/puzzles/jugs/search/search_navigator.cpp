#include "ui/puzzles/jugs/search/search_navigator.h"

#include "core/problems/jugs/jug_wording.h"
#include "core/text/tr.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/scene_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace pourslide {

SearchNavigator::SearchNavigator(SceneView& scene, JugSearch& view, Player& player)
    : QObject(&scene), m_scene(scene), m_view(view), m_player(player) {
    scene.setMouseTracking(true);
    scene.installEventFilter(this);
    connect(&view, &JugSearch::pictureChanged, this, &SearchNavigator::fit);
}

std::optional<Viewport> SearchNavigator::viewport(const Camera& camera) const {
    const auto timeline = m_view.timeline();
    if (!timeline) {
        return std::nullopt;
    }
    const SearchShot shot = timeline->shotAt(m_player.moment());
    return timeline->pictureOf(shot, m_scene.rect(), camera)->viewport();
}

std::optional<jugs::NodeId> SearchNavigator::stateAt(QPointF point) const {
    const SearchShot shot = m_view.timeline()->shotAt(m_player.moment());
    return m_view.timeline()->pictureOf(shot, m_scene.rect(), m_scene.camera())->stateAt(point);
}

void SearchNavigator::zoom(double factor, std::optional<QPointF> point) {
    const double most = m_view.picture() == PictureKind::Lattice ? 100'000 : 4;
    const auto before = viewport(m_scene.camera());
    if (!before) {
        return;
    }
    // The middle of the lattice is empty, so with no pointer to go by, its zoom keeps the start in view.
    const bool keepsCorner = !m_scene.camera().centre && m_view.picture() == PictureKind::Lattice;
    const QPointF fixed = point.value_or(keepsCorner ? before->area.bottomLeft() : before->area.center());
    m_scene.setCamera({std::clamp(m_scene.camera().zoom * factor, 1.0, most), before->centre});
    pan(fixed - viewport(m_scene.camera())->toCanvas(before->toPlace(fixed)));
}

void SearchNavigator::pan(QPointF distance) {
    if (const auto shown = viewport(m_scene.camera())) {
        m_scene.setCamera({m_scene.camera().zoom, shown->toPlace(shown->area.center() - distance)});
    }
}

void SearchNavigator::fit() {
    m_scene.setCamera({});
}

void SearchNavigator::hover(const QMouseEvent& event) {
    const auto id = stateAt(event.position());
    m_scene.setCursor(id ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QString text;
    if (id) {
        const jugs::Trace& trace = m_view.timeline()->trace();
        const jugs::Node& node = trace.node(*id);
        text = *id == 0
                   ? Tr::tr("%1: the start, at depth 0").arg(wording::pair(node.state))
                   : Tr::tr("%1: depth %2, from parent %3 by %4")
                         .arg(wording::pair(node.state), QString::number(node.depth),
                              wording::pair(trace.node(node.parent).state), wording::name(node.operation));
    }
    QToolTip::showText(event.globalPosition().toPoint(), plainTip(text), &m_scene);
}

bool SearchNavigator::panByKey(const QKeyEvent& event) {
    constexpr double stride = 60;
    constexpr std::array ways{QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0),
                              QPointF(0, -1)}; // Left, up, right, down.
    if (event.key() < Qt::Key_Left || event.key() > Qt::Key_Down ||
        !event.modifiers().testFlag(Qt::ShiftModifier)) {
        return false;
    }
    pan(ways[event.key() - Qt::Key_Left] * stride);
    return true;
}

bool SearchNavigator::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!event->isInputEvent() || !m_view.timeline()) {
        return false;
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        m_grip = static_cast<QMouseEvent*>(event)->position();
        m_isDragging = false;
        return true;
    case QEvent::MouseMove: {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        if (mouse.buttons() == Qt::NoButton) {
            hover(mouse);
        } else if (m_isDragging ||
                   (mouse.position() - m_grip).manhattanLength() > QApplication::startDragDistance()) {
            m_isDragging = true;
            const QPointF from = std::exchange(m_grip, mouse.position());
            pan(m_grip - from);
        }
        return true;
    }
    case QEvent::MouseButtonRelease:
        if (const auto id =
                m_isDragging ? std::nullopt : stateAt(static_cast<QMouseEvent*>(event)->position())) {
            m_view.seekFinding(*id);
        }
        return true;
    case QEvent::Wheel: {
        const auto& wheel = *static_cast<QWheelEvent*>(event);
        zoom(std::pow(1.3, wheel.angleDelta().y() / 120.0), wheel.position());
        return true;
    }
    case QEvent::KeyPress: return panByKey(*static_cast<QKeyEvent*>(event));
    default: return false;
    }
}

} // namespace pourslide
