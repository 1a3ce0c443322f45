#pragma once

#include "core/service/solver_service.h"
#include "ui/model/game_store.h"
#include "ui/model/notices.h"
#include "ui/model/preferences.h"
#include "ui/model/quiz.h"
#include "ui/model/recovery.h"
#include "ui/model/selection.h"

namespace pourslide {

/// The state that all the tabs of a window share.
struct Session {
    /// `language` takes the place of the stored one for this run.
    explicit Session(std::optional<LanguageChoice> language);
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    /// Tells the user that a stored file was set aside. Any thread may call it.
    void reportDamage(const DamagedFile& file);

    /// The query for the current case. Returns nothing if there is none, or if it has an error.
    [[nodiscard]] std::optional<Query> currentQuery() const;

    Preferences preferences;
    Translation translation;
    Notices notices;
    GameStore games{std::bind_front(&Session::reportDamage, this)};
    Jobs jobs;
    Player player;
    Document document{jobs};
    Recovery recovery{document};
    Selection selection{document};
    SolverService solver{jobs};
    Quiz quiz{player};
};

} // namespace pourslide
