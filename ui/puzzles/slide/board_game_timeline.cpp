#include "ui/puzzles/slide/board_game_timeline.h"

#include "core/problems/slide/slide_wording.h"
#include "core/text/tr.h"
#include "ui/puzzles/slide/slide_timeline.h"

namespace pourslide {

namespace {

class BoardGameTimeline final : public SlideTimeline {
public:
    BoardGameTimeline(std::shared_ptr<const slide::Replay> game, TileFaces faces, Step step,
                      const BoardMarks& marks)
        : SlideTimeline(std::move(game), faces), m_obstacle(obstacleOf(replay().start())), m_step(step),
          m_marks(marks) {}

    [[nodiscard]] double secondsPerStep() const override { return 0.2; }

    [[nodiscard]] StepText text(Step step) const override {
        StepText text = SlideTimeline::text(step);
        if (isSortedAt(step)) {
            text.caption = step == 0 ? Tr::tr("This board is already sorted.")
                                     : Tr::tr("Sorted in %1.").arg(wording::moves(step));
            text.tone = Tone::Good;
        } else if (step == 0) {
            text.caption = m_obstacle.isEmpty() ? Tr::tr("Put the tiles in order, with the blank last.")
                                                : Tr::tr("This board cannot be sorted.");
            text.tone = m_obstacle.isEmpty() ? Tone::Plain : Tone::Warning;
        }
        return text;
    }

private:
    [[nodiscard]] bool isSortedAt(Step step) const {
        return m_obstacle.isEmpty() && isSorted(replay().boardAt(step));
    }

    [[nodiscard]] BoardShot shotAt(Moment moment) const override {
        BoardShot shot = SlideTimeline::shotAt(moment);
        shot.isSorted = isSortedAt(moment.step);
        if (moment == Moment{m_step}) {
            const slide::Board board = replay().boardAt(m_step);
            shot.hint = m_marks.hint ? neighbour(board.blank(), *m_marks.hint, board.side()) : std::nullopt;
            shot.held = m_marks.grip.cells;
            shot.heldOffset = m_marks.grip.offset;
        }
        return shot;
    }

    QString m_obstacle;
    Step m_step;
    BoardMarks m_marks;
};

} // namespace

SharedTimeline gameTimeline(const slide::Replay& game, TileFaces faces, Step step, const BoardMarks& marks) {
    const slide::Board start = faces == TileFaces::Numbers ? relabelled(game.start()) : game.start();
    return std::make_shared<BoardGameTimeline>(std::make_shared<slide::Replay>(start, game.letters()), faces,
                                               step, marks);
}

QString obstacleOf(const slide::Board& board) {
    if (const auto tile = repeatedTile(board)) {
        return wording::sentence(wording::whyNoOrder(QChar::fromLatin1(*tile)));
    }
    const slide::Parity parity = parityOf(board);
    return parity.allowsSorting() ? QString() : wording::whyUnsortable(parity);
}

} // namespace pourslide
