#pragma once

#include "ui/puzzles/jugs/search/search_shot.h"

/// What stands around the picture of a search. `unit` scales text and spacing.
namespace pourslide::panels {

/// The marks and what they mean, with how many states have each standing.
void paintLegend(const Canvas& canvas, const SearchShot& shot, double unit);
/// Small jugs that show the current state, beside its six tries, the answer, or why there is none.
void paintWorkings(const Canvas& canvas, const SearchShot& shot, double unit);

inline constexpr int pseudocodeLines = 12;
[[nodiscard]] QStringList pseudocode();
/// The line that is running, from 0.
[[nodiscard]] int runningLine(const SearchShot& shot);
void paintPseudocode(const Canvas& canvas, std::optional<int> running);

/// The queue, and the newest entries of the parent map, for a picture that has no panes beside it.
void paintTables(const Canvas& canvas, const SearchShot& shot, double unit);

/// "0, 2, 4, 6", with the middle left out of a long list.
[[nodiscard]] QString reachableAmounts(const jugs::Puzzle& puzzle);

} // namespace pourslide::panels
