#include "core/problems/slide/board_wording.h"

#include "core/text/tr.h"

namespace pourslide::wording {

QString noTile(slide::Move move) {
    switch (move) {
    case slide::Move::Above: return Tr::tr("no tile lies above the blank");
    case slide::Move::Below: return Tr::tr("no tile lies below the blank");
    case slide::Move::Left: return Tr::tr("no tile lies left of the blank");
    case slide::Move::Right: break;
    }
    return Tr::tr("no tile lies right of the blank");
}

QString whyNoOrder(const QString& tile) {
    return Tr::tr("tile %1 is repeated, so the board has no one sorted order; make every tile different")
        .arg(tile);
}

QString whyUnsortable(slide::Parity parity) {
    if (parity.blankRows == 0) {
        return Tr::tr("Pairs of tiles out of order: %1. That is odd, and no move can make it even.")
            .arg(parity.inversions);
    }
    return Tr::
        tr("Pairs of tiles out of order: %1. Rows between the blank and its goal: %2. The sum is odd, and no move can make it even.")
            .arg(parity.inversions)
            .arg(parity.blankRows);
}

QString howToMend(const slide::Task& task, slide::Faces faces) {
    const auto [one, other] = swapThatHelps(task);
    const QString swap =
        Tr::tr("Swap tiles %1 and %2, and it can be sorted.")
            .arg(faceOf(task.start.at(one), faces).c_str(), faceOf(task.start.at(other), faces).c_str());
    const slide::BlankPlace place = otherPlace(task);
    const bool isReachable = canBeSorted(risingTask(task.start, place));
    return swap + ' ' +
           (place == slide::BlankPlace::First
                ? (isReachable ? Tr::tr("As it is, it can reach the goal with the blank first.")
                               : Tr::tr("It cannot reach the goal with the blank first either."))
                : (isReachable ? Tr::tr("As it is, it can reach the goal with the blank last.")
                               : Tr::tr("It cannot reach the goal with the blank last either.")));
}

QString standingOf(const slide::Solution& solution) {
    return solution.isShortest() ? Tr::tr("%1, proven shortest").arg(moves(solution.length()))
                                 : Tr::tr("%1; no way takes fewer than %2")
                                       .arg(moves(solution.length()))
                                       .arg(solution.lowerBound);
}

} // namespace pourslide::wording
