#include "ui/tabs/game/game_report.h"

#include "core/problems/jugs/jug_samples.h"
#include "core/problems/jugs/jug_wording.h"
#include "core/problems/slide/slide_format.h"
#include "core/slide/sorting.h"
#include "core/text/tr.h"

namespace pourslide {
namespace {

QString comparison(Step count, Step best, bool isProven, bool wasHelped) {
    const QString verdict =
        count < best    ? Tr::tr("That beats the best known, %1.").arg(wording::number(best))
        : count == best ? (isProven ? Tr::tr("No way is shorter.") : Tr::tr("That matches the best known."))
                        : (isProven ? Tr::tr("The shortest way takes %1, which is %2 fewer.")
                                    : Tr::tr("The best known way takes %1, which is %2 fewer."))
                              .arg(wording::number(best), wording::number(count - best));
    return (wasHelped ? Tr::tr("Solved, with help.") : Tr::tr("Solved!")) + ' ' + verdict;
}

GameReport reportOn(const PlayView& view, const jugs::Game& game) {
    GameReport report{
        wording::steps(view.position()),
        Tr::tr(
            "Drag a jug to the tap, the drain or the other jug. Keys: A or B chooses a jug, ↑ fills it, ↓ empties it, ← and → pour.")};
    const auto fromStart = adviceFor(game.puzzle(), {});
    if (!fromStart) {
        return {report.count, wording::whyImpossible(game.puzzle()), Tone::Warning, {Tr::tr("No solution")}};
    }
    const Step left = adviceFor(game.puzzle(), game.stateAt(view.position()))->stepsLeft;
    report.findings = {Tr::tr("From here: %1").arg(wording::steps(left)),
                       Tr::tr("From the start: %1").arg(wording::steps(fromStart->stepsLeft))};
    if (left == 0) {
        report.status = comparison(view.position(), fromStart->stepsLeft, true, view.wasHelped());
        report.tone = Tone::Good;
    } else if (const auto hint = view.jugMarks().hint) {
        report.status = Tr::tr("Hint: %1. Press H again to play it.").arg(wording::name(*hint));
        report.tone = Tone::Warning;
    }
    return report;
}

QString boundsOf(const slide::Solution& solution) {
    return solution.isShortest() ? Tr::tr("%1, proven shortest").arg(wording::moves(solution.length()))
                                 : Tr::tr("%1; no way takes fewer than %2")
                                       .arg(wording::moves(solution.length()))
                                       .arg(solution.lowerBound);
}

GameReport reportOn(const PlayView& view, const slide::Replay& game, const slide::Guide& guide) {
    GameReport report{wording::moves(view.position()),
                      Tr::tr("Click or drag any tile in line with the blank, or use the arrow keys.")};
    if (const QString obstacle = obstacleOf(game.start()); !obstacle.isEmpty()) {
        return {report.count, obstacle, Tone::Warning, {Tr::tr("This board cannot be sorted.")}};
    }
    const slide::Board board = game.boardAt(view.position());
    const slide::Solution* best = guide.solutionOf(game.start());
    if (const slide::Solution* rest = guide.solutionOf(board);
        rest != nullptr && rest != best && rest->length() > 0) {
        report.findings << Tr::tr("From here: %1").arg(boundsOf(*rest));
    }
    if (best != nullptr) {
        report.findings << Tr::tr("From the start: %1").arg(boundsOf(*best));
    }
    if (isSorted(board)) {
        const bool isProven =
            best != nullptr && best->lowerBound >= std::min<Step>(view.position(), best->length());
        report.status = best != nullptr
                            ? comparison(view.position(), best->length(), isProven, view.wasHelped())
                            : Tr::tr("Solved!");
        report.tone = Tone::Good;
    } else if (const auto hint = view.boardMarks().hint) {
        const slide::Board shown = view.faces() == TileFaces::Numbers ? relabelled(board) : board;
        const QString tile = faceOf(shown.at(*neighbour(board.blank(), *hint, board.side())), view.faces());
        report.status = Tr::tr("Hint: %1. Press H again to play it.").arg(Tr::tr("tile %1").arg(tile));
        report.tone = Tone::Warning;
    }
    return report;
}

} // namespace

GameReport reportOn(const PlayView& view, const slide::Guide& guide) {
    return view.jugGame() != nullptr     ? reportOn(view, *view.jugGame())
           : view.boardGame() != nullptr ? reportOn(view, *view.boardGame(), guide)
                                         : GameReport{};
}

QString judgeCaseOf(const PlayView& view) {
    if (const jugs::Game* game = view.jugGame()) {
        return QString::fromStdString(jugCaseText(game->puzzle()));
    }
    const slide::Replay* game = view.boardGame();
    return game == nullptr
               ? QString()
               : QString::fromStdString(slide_format::inputCase(atJudgeSize(game->start()),
                                                                game->letters().substr(0, view.position())) +
                                        "Z\n");
}

} // namespace pourslide
