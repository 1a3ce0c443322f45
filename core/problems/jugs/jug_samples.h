#pragma once

#include "core/problems/jugs/jug_problem.h"

namespace pourslide {

/// "3 5 4" and a line feed.
[[nodiscard]] std::string jugCaseText(const jugs::Puzzle& puzzle);

/// A case within `limits`. The kinds of edge case take turns, so that a few cases in a row have them all.
[[nodiscard]] std::string generateJugCase(const JugLimits& limits, Random& random, int turn);
/// Cases within `limits` with smaller numbers, the smallest first.
[[nodiscard]] std::vector<std::string> simplerJugCases(const JugLimits& limits, const jugs::Puzzle& puzzle);

} // namespace pourslide
