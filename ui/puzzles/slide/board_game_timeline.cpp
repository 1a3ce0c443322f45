#include "ui/puzzles/slide/board_game_timeline.h"

#include "core/problems/slide/slide_wording.h"
#include "core/text/tr.h"
#include "ui/puzzles/slide/slide_timeline.h"

namespace pourslide {

namespace {

class BoardGameTimeline final : public SlideTimeline {
public:
    BoardGameTimeline(const slide::Task& task, const std::string& letters, const BoardStyle& style, Step step,
                      const BoardMarks& marks)
        : SlideTimeline(std::make_shared<slide::Walk>(task.start, letters), style), m_goal(task.goal),
          m_obstacle(obstacleOf(task)), m_step(step), m_marks(marks) {}

    [[nodiscard]] double secondsPerStep() const override { return 0.2; }

    [[nodiscard]] StepText text(Step step) const override {
        StepText text = SlideTimeline::text(step);
        if (isSortedAt(step)) {
            text.caption = step == 0 ? Tr::tr("This board is already sorted.")
                                     : Tr::tr("Sorted in %1.").arg(wording::moves(step));
            text.tone = Tone::Good;
        } else if (step == 0) {
            text.caption = !m_obstacle.isEmpty() ? Tr::tr("This board cannot be sorted.")
                           : style().goal        ? Tr::tr("Slide the tiles until the board matches the goal.")
                                                 : Tr::tr("Put the tiles in order, with the blank last.");
            text.tone = m_obstacle.isEmpty() ? Tone::Plain : Tone::Warning;
        }
        return text;
    }

private:
    [[nodiscard]] bool isSortedAt(Step step) const {
        return m_obstacle.isEmpty() && route().boardAt(step) == m_goal;
    }

    [[nodiscard]] BoardShot shotAt(Moment moment) const override {
        BoardShot shot = SlideTimeline::shotAt(moment);
        shot.isSorted = isSortedAt(moment.step);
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
};

} // namespace

SharedTimeline gameTimeline(const slide::Task& task, const std::string& letters, const BoardStyle& style,
                            Step step, const BoardMarks& marks) {
    return std::make_shared<BoardGameTimeline>(task, letters, style, step, marks);
}

QString obstacleOf(const slide::Task& task) {
    if (const auto tile = repeatedTile(task.start)) {
        return wording::sentence(wording::whyNoOrder(QChar(*tile)));
    }
    const slide::Parity parity = parityOf(task);
    return parity.allowsSorting() ? QString() : wording::whyUnsortable(parity);
}

} // namespace pourslide
