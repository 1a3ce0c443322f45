#pragma once

#include "ui/model/selection.h"

namespace pourslide {

/// Gives the player the answer to the current case while the Solution view shows.
class SolutionView : public QObject {
public:
    SolutionView(Document& document, Selection& selection, Player& player);

private:
    /// The step to go back to once a case that is half typed, and so unreadable, reads again.
    std::optional<Step> m_interrupted;
};

} // namespace pourslide
