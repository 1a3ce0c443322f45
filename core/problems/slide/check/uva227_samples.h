#pragma once

#include "core/judge/generator.h"
#include "core/problems/slide/uva227_case.h"

namespace pourslide {

/// A case as the judge might give it. The traps take turns, so that a few cases in a row have them all.
[[nodiscard]] std::string generateUva227Case(Random& random, int turn);
/// The most legal moves in a row of such a case.
inline constexpr int mostUsualMoves = 90;

/// A case of `moves` legal moves, on one line or on many.
[[nodiscard]] std::string generateLongUva227Case(Random& random, int moves);

[[nodiscard]] std::vector<Experiment> uva227Experiments(const Input& input);

/// Cases with fewer moves, fewer lines or a plainer board, the simplest first.
[[nodiscard]] std::vector<std::string> simplerUva227Cases(const Uva227Case& item, const Source& source);

} // namespace pourslide
