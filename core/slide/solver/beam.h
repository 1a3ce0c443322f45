#pragma once

#include "core/slide/solver/estimator.h"
#include "core/slide/solver/limits.h"
#include "core/slide/solver/network.h"

#include <string>

namespace pourslide::slide {

/// No beam goes deeper.
inline constexpr int mostBeamDepth = 2000;

struct BeamOptions {
    std::size_t width = 0;      ///< The most positions that a depth keeps.
    int toBeat = mostBeamDepth; ///< Only a solution shorter than this is wanted.
    /// Narrows the beam as needed to end at the deadline, or just after: to stop short would waste all its
    /// work. It needs a real `toBeat`, to know how far it has to go.
    bool fitsDeadline = false;
    /// If given, it gives up after this many depths with no better score, and returns the way to the best.
    std::optional<std::size_t> patience;
};

/// Breadth-first search that keeps only the most promising positions of each depth. It is quick and comes
/// close to the shortest solution, but proves nothing. Nothing if it finds none or is cancelled.
[[nodiscard]] std::optional<std::string> beamSearch(const Estimator& estimator, const Position& start,
                                                    BeamOptions options, const Limits& limits);

/// The same for a task whose goal has the blank last, ranked by a network that is at least as large.
[[nodiscard]] std::optional<std::string> beamSearch(const Network& network, const Task& task,
                                                    BeamOptions options, const Limits& limits);

} // namespace pourslide::slide
