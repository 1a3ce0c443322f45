#pragma once

#include "ui/check/check_view.h"
#include "ui/model/notices.h"
#include "ui/model/preferences.h"
#include "ui/model/solution_view.h"
#include "ui/search/search_view.h"

namespace pourslide {

/// All the state behind one window. Widgets hold none of their own, so they can be built again at any time.
struct Workspace {
    Workspace();
    ~Workspace();
    Q_DISABLE_COPY_MOVE(Workspace)

    Preferences preferences;
    Notices notices;
    Tasks tasks;
    Player player;
    Document document{tasks};
    Selection selection{document};
    SolutionView solution{document, selection, player};
    SearchView search{selection, player, tasks};
    CheckView check{document, selection, player, tasks, preferences};
};

} // namespace pourslide
