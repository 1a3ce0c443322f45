#pragma once

#include "core/problems/jugs/jug_judge.h"
#include "core/random.h"

namespace pourslide {

/// A task within the judge's limits. The kinds of edge case take turns, so that a few in a row have them all.
[[nodiscard]] jugs::Task generateJugTask(const JugJudge& judge, Random& random, int turn);

/// Tasks within the limits that have smaller numbers or fewer jugs, the smallest first.
[[nodiscard]] std::vector<jugs::Task> simplerJugTasks(const JugJudge& judge, const jugs::Task& task);

} // namespace pourslide
