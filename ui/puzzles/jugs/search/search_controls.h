#pragma once

#include "ui/puzzles/jugs/search/jug_search.h"

#include <QWidget>

namespace pourslide {

class SceneView;

/// The row above the search: picture, grain, order and zoom.
class SearchControls : public QWidget {
public:
    SearchControls(JugSearch& view, Player& player, SceneView& scene);
};

} // namespace pourslide
