#include "ui/puzzles/slide/board_game_timeline.h"

#include "core/problems/slide/board_wording.h"
#include "core/text/tr.h"
#include "ui/puzzles/slide/uva227_timeline.h"

namespace pourslide {

namespace {

class BoardGameTimeline final : public SlideTimeline {
public:
    BoardGameTimeline(const slide::Task& task, const std::string& letters, const BoardStyle& style, Step step,
                      const BoardMarks& marks, std::vector<slide::Detour> detours)
        : SlideTimeline(std::make_shared<slide::Route>(task.start, letters), style), m_goal(task.goal),
          m_obstacle(obstacleOf(task)), m_step(step), m_marks(marks), m_detours(std::move(detours)) {}

    [[nodiscard]] double secondsPerStep() const override { return 0.2; }

    [[nodiscard]] StepText text(Step step) const override {
        StepText text = SlideTimeline::text(step);
        if (isSortedAt(step)) {
            text.caption = step == 0 ? Tr::tr("This board is already sorted.")
                                     : Tr::tr("Sorted in %1.").arg(wording::moves(step));
            text.tone = Tone::Good;
        } else if (step == 0) {
            text.caption = !m_obstacle.isEmpty()
                               ? Tr::tr("This board cannot be sorted.")
                               : Tr::tr("Slide the tiles until the board matches the goal.");
            text.tone = m_obstacle.isEmpty() ? Tone::Plain : Tone::Warning;
        } else if (const slide::Detour* detour = detourAt(step)) {
            text.caption += ' ' + Tr::tr("The detour here cost %1.").arg(wording::moves(detour->lost));
            text.tone = Tone::Warning;
        }
        return text;
    }

private:
    [[nodiscard]] const slide::Detour* detourAt(Step step) const {
        const auto found = std::ranges::lower_bound(m_detours, step, {}, &slide::Detour::last);
        return found != m_detours.end() && found->first <= step ? &*found : nullptr;
    }

    [[nodiscard]] bool isSortedAt(Step step) const {
        return m_obstacle.isEmpty() && route().boardAt(step) == m_goal;
    }

    [[nodiscard]] BoardShot shotAt(Moment moment) const override {
        BoardShot shot = SlideTimeline::shotAt(moment);
        shot.isSorted = isSortedAt(moment.step);
        shot.isWon = shot.isSorted && moment.step > 0;
        shot.isLost = [this](Step step) { return detourAt(step) != nullptr; };
        if (moment == Moment{m_step}) {
            const slide::Grid board = route().boardAt(m_step);
            shot.hint = m_marks.hint ? neighbour(board.blank(), *m_marks.hint, board.shape()) : std::nullopt;
            shot.held = m_marks.grip.cells;
            shot.heldOffset = m_marks.grip.offset;
        }
        return shot;
    }

    slide::Grid m_goal;
    QString m_obstacle;
    Step m_step;
    BoardMarks m_marks;
    std::vector<slide::Detour> m_detours;
};

} // namespace

SharedTimeline gameTimeline(const slide::Task& task, const std::string& letters, const BoardStyle& style,
                            Step step, const BoardMarks& marks, const std::vector<slide::Detour>& detours) {
    return std::make_shared<BoardGameTimeline>(task, letters, style, step, marks, detours);
}

QString obstacleOf(const slide::Task& task) {
    if (const auto tile = repeatedTile(task.start)) {
        return wording::sentence(wording::whyNoOrder(QChar(*tile)));
    }
    const slide::Parity parity = parityOf(task);
    return parity.allowsSorting() ? QString() : wording::whyUnsortable(parity);
}

} // namespace pourslide
