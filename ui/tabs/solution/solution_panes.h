#pragma once

#include "ui/tabs/solution/solution_tab.h"

namespace pourslide {

/// Above the scene, for an answer that takes work: how good it is, and the way to a better one.
[[nodiscard]] QWidget* answerBar(Session& session, SolutionTab& tab);

/// The steps, and beneath them the family's own pane and the output.
[[nodiscard]] QWidget* solutionSide(Session& session, SolutionTab& tab, const OutputActions& actions);

} // namespace pourslide
