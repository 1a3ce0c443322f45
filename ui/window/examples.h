#pragma once

#include "ui/puzzles/family.h"

namespace pourslide {

/// Family by family.
[[nodiscard]] std::vector<Example> examples();

/// Opens an example with its lesson, unless the user keeps unsaved edits.
void openExample(Session& session, FileFlow& files, const Example& example);

/// Shows a family's first example, with a way to the other families and to a file.
void welcome(Session& session, FileFlow& files, const Family& family);

} // namespace pourslide
