#pragma once

#include "core/judge/input.h"
#include "ui/puzzles/jugs/scene/jug_scene.h"
#include "ui/timelines/timeline.h"

namespace pourslide {

/// The timeline that plays the answer to a case, or says why there is none.
[[nodiscard]] SharedTimeline solutionTimeline(const std::shared_ptr<const Input>& input, CaseIndex index);

[[nodiscard]] SceneCard noSolutionCard(const jugs::Puzzle& puzzle);

/// A case in a few words, for the case list.
struct CaseSummary {
    QString name;    ///< "3 5 → 4"
    QString outcome; ///< "6 steps"
    Glyph glyph = Glyph::Check;
    Tone tone = Tone::Good;
};

[[nodiscard]] CaseSummary summaryOf(const Input& input, CaseIndex index);

} // namespace pourslide
