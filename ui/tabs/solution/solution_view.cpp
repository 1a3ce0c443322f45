#include "ui/tabs/solution/solution_view.h"

#include "ui/tabs/solution/solution.h"

namespace pourslide {

SolutionView::SolutionView(Document& document, Selection& selection, Player& player) {
    connect(&selection, &Selection::timelineWanted, this, [&, this](Player::Start start) {
        if (selection.view() != View::Solution) {
            return;
        }
        const Step step = start == Player::Start::WhereItWas ? m_interrupted.value_or(player.step()) : 0;
        player.setTimeline(solutionTimeline(document.input(), selection.index()), start);
        if (m_interrupted) {
            player.seek(step);
        }
        m_interrupted = player.timeline()->length() == 0 ? std::optional(step) : std::nullopt;
    });
}

} // namespace pourslide
