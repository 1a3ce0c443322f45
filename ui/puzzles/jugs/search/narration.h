#pragma once

#include "core/jugs/trace.h"
#include "ui/timelines/timeline.h"

namespace pourslide {

/// The words for one step of a search.
[[nodiscard]] StepText narrate(const jugs::Trace& trace, jugs::Grain grain, Step step);

/// The states from `first` up to, but not, `end`; "none" if there are none.
[[nodiscard]] QString listOfStates(const jugs::Trace& trace, jugs::NodeId first, jugs::NodeId end);

/// The answer that the search found, with the end of a long one left out.
[[nodiscard]] QString answerInBrief(const jugs::Trace& trace);

} // namespace pourslide
