#pragma once

#include "ui/puzzles/jugs/search/search_view.h"

#include <QWidget>

namespace pourslide {

class SceneView;

/// The row above the search: picture, grain, order and zoom.
class SearchControls : public QWidget {
public:
    SearchControls(SearchView& view, Player& player, SceneView& scene);
};

} // namespace pourslide
