#pragma once

#include "ui/tabs/game/game_tab.h"

namespace pourslide {

/// Passes the mouse and the keys on the scene to the game that shows.
class GameInput : public QObject {
public:
    GameInput(QWidget& scene, GameTab& tab);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_scene;
    GameTab& m_tab;
    QPointF m_pressedAt;
    bool m_isDragging = false;
};

} // namespace pourslide
