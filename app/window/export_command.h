#pragma once

#include "app/arguments.h"
#include "app/console.h"
#include "ui/window/start.h"

namespace pourslide {

/// Carries out `--export`. Throws `Failure`.
[[nodiscard]] ExitCode exportFromCommandLine(const Arguments& arguments, const Start& start);

} // namespace pourslide
