#pragma once

#include "ui/model/document.h"

namespace pourslide {

/// A bundled input that teaches one point.
struct Example {
    QString file;           ///< In resources/examples.
    const char* title = ""; ///< Marked for translation.
    QString lesson;
    QString problem; ///< Empty if it is to be detected.
};

/// The first two are the plain examples of the two puzzles.
[[nodiscard]] std::vector<Example> examples();

void openExample(Document& document, const Example& example);

} // namespace pourslide
