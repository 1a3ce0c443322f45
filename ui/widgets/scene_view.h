#pragma once

#include "ui/model/player.h"

#include <QWidget>

namespace pourslide {

/// Shows the player's timeline at the player's moment.
class SceneView : public QWidget {
    Q_OBJECT
public:
    explicit SceneView(Player& player);

    [[nodiscard]] QSize minimumSizeHint() const override { return {320, 170}; }

    [[nodiscard]] const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Player& m_player;
    SpriteCache m_sprites;
    Camera m_camera;
};

} // namespace pourslide
