#pragma once

#include "ui/puzzles/jugs/search/jug_search.h"

class QKeyEvent;
class QMouseEvent;

namespace pourslide {

class SceneView;

/// Hover, click, zoom and pan on the scene while it shows a search.
class SearchNavigator : public QObject {
public:
    SearchNavigator(SceneView& scene, JugSearch& view, Player& player);

    /// About `point`, or about the middle of the view.
    void zoom(double factor, std::optional<QPointF> point = {});
    void pan(QPointF distance);
    void fit();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] std::optional<Viewport> viewport(const Camera& camera) const;
    [[nodiscard]] std::optional<jugs::NodeId> stateAt(QPointF point) const;
    void hover(const QMouseEvent& event);
    bool panByKey(const QKeyEvent& event);

    SceneView& m_scene;
    JugSearch& m_view;
    Player& m_player;
    QPointF m_grip;
    bool m_isDragging = false;
};

} // namespace pourslide
