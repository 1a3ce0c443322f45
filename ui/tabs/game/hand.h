#pragma once

#include "ui/tabs/game/play_view.h"

class QMouseEvent;
class QWidget;

namespace pourslide {

/// Turns the mouse and the keys on the scene into moves of the game.
class Hand : public QObject {
public:
    Hand(QWidget& scene, PlayView& view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Returns what a key does in this game, which is nothing for most.
    [[nodiscard]] std::function<void()> actionOf(int key) const;
    void onBoard(const QMouseEvent& event);
    void onJugs(const QMouseEvent& event);

    QWidget& m_scene;
    PlayView& m_view;
    QPointF m_pressedAt;
    bool m_isDragging = false;
};

} // namespace pourslide
