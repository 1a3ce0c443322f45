#pragma once

#include "ui/model/selection.h"

namespace pourslide {

/// What the command line asks to see.
struct Start {
    QString file; ///< Empty for the examples.
    const Problem* problem = nullptr;
    CaseIndex index = 0;
    std::optional<Step> step;
    View view = View::Solution;
};

} // namespace pourslide
