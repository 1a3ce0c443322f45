#pragma once

#include "ui/puzzles/jugs/search/jug_search.h"

#include <QWidget>

namespace pourslide {

/// The column beside the search: the pseudocode with its running line, the queue and the parent map.
class SearchPanes : public QWidget {
public:
    SearchPanes(JugSearch& view, Player& player);
};

} // namespace pourslide
