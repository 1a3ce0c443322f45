#pragma once

#include "core/problems/slide/sorting_judge.h"
#include "core/slide/sorting.h"
#include "ui/model/session.h"

namespace pourslide {

/// Null unless the open input is one of boards to sort.
[[nodiscard]] const SortingJudge* sortingJudgeOf(const Document& document);

/// Writes `task` in the place of the current case, as one step that can be undone. A board on one line stays
/// on one.
void rewriteCurrentBoard(Session& session, const slide::Task& task);

/// "Blank Last"
[[nodiscard]] QString buttonTextOf(slide::StandardGoal goal);

} // namespace pourslide
