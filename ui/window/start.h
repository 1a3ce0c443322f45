#pragma once

#include "ui/model/preferences.h"
#include "ui/search/search_plan.h"

namespace pourslide {

enum class TabName { Solution, Search, Game, Check };

/// What the command line asks to see.
struct Start {
    QString file; ///< Empty for the examples.
    const Problem* problem = nullptr;
    std::optional<Encoding> encoding;
    CaseIndex index = 0;
    std::optional<Step> step;
    TabName view = TabName::Solution;
    PuzzleOptions options;
    SearchPlan plan;
    bool offersJobs = false; ///< The start page shows until the user does anything.
};

} // namespace pourslide
