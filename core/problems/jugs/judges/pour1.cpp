#include "core/problems/jugs/judges/jug_problem.h"

namespace pourslide::problems {

/// SPOJ's "Pouring water".
const Problem& pour1() {
    static const JugProblem problem({
        .id = "pour1",
        .title = QT_TRANSLATE_NOOP("pourslide::Tr", "SPOJ POUR1: fewest steps"),
        .form = JugJudge::Form::Column,
        .reply = JugJudge::Reply::FewestSteps,
        .impossible = "-1",
        .ignoresWhiteSpace = true,
        .limits = {.mostCapacity = 40'000, .leastTarget = 1, .mayOverflow = true},
        .judgeLimits = {"SPOJ", std::chrono::seconds(1), Megabytes{1536}},
    });
    return problem;
}

} // namespace pourslide::problems
