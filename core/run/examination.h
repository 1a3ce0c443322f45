#pragma once

#include "core/run/trial.h"

namespace pourslide {

/// Runs the program some more times to learn why a trial ended as it did: it tests the mistakes that the
/// output suggests, and looks for the line at fault. A program that has passed may get notes. The verdict
/// stays. Throws `Failure` and `Cancelled`.
[[nodiscard]] Trial examined(const Program& program, Trial trial, const TrialOptions& options,
                             Progress& progress);

} // namespace pourslide
