#pragma once

#include "ui/model/notices.h"
#include "ui/model/preferences.h"
#include "ui/model/quiz.h"
#include "ui/model/recovery.h"
#include "ui/puzzles/jugs/search/search_view.h"
#include "ui/tabs/check/check_view.h"
#include "ui/tabs/game/play_view.h"
#include "ui/tabs/solution/solution_view.h"

namespace pourslide {

/// All the state behind one window. Widgets hold none of their own, so they can be built again at any time.
struct Workspace {
    /// `language` takes the place of the stored one for this run.
    explicit Workspace(std::optional<LanguageChoice> language = {});
    ~Workspace();
    Q_DISABLE_COPY_MOVE(Workspace)

    Preferences preferences;
    Translation translation;
    Notices notices;
    Tasks tasks;
    Player player;
    Document document{tasks};
    Recovery recovery{document};
    Selection selection{document};
    Quiz quiz{selection, player};
    SolutionView solution{document, selection, player};
    SearchView search{selection, player, tasks};
    Advisor advisor{tasks};
    PlayView play{selection, player, advisor};
    CheckView check{document, selection, player, tasks, preferences};
};

} // namespace pourslide
