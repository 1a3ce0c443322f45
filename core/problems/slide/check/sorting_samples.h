#pragma once

#include "core/problems/slide/sorting_judge.h"

namespace pourslide {

/// A task within the judge's limits. The kinds of edge case take turns, so that a few in a row have them all.
[[nodiscard]] slide::Task generateTask(const SortingJudge& judge, Random& random, int turn);

/// Tasks with the same goal whose boards are nearer to it, the nearest first.
[[nodiscard]] std::vector<slide::Task> simplerTasks(const SortingJudge& judge, const slide::Task& task);

} // namespace pourslide
