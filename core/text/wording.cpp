#include "core/text/wording.h"

#include "core/problems/jugs/jug_problem.h"
#include "core/text/tr.h"

namespace pourslide::wording {

QString number(std::int64_t value) {
    QString text = QString::number(value);
    if (text.size() > 4) {
        for (qsizetype at = text.size() - 3; at > 0; at -= 3) {
            text.insert(at,
                        QChar(0x202F)); // A narrow no-break space, which no reader takes for a decimal mark.
        }
    }
    return text;
}

QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

QString sentence(const QString& cause) {
    return Tr::tr("%1.").arg(capitalised(cause));
}

QString steps(Step count) {
    return count == 1 ? Tr::tr("1 step") : Tr::tr("%1 steps").arg(number(count));
}

QString moves(Step count) {
    return count == 1 ? Tr::tr("1 move") : Tr::tr("%1 moves").arg(number(count));
}

QString name(jugs::Jug jug) {
    return QChar('A' + static_cast<int>(jug));
}

QString name(jugs::Operation operation) {
    return QString::fromStdString(std::string(JugJudge().wordFor(operation)));
}

QString pair(jugs::State state) {
    return QString("(%1, %2)").arg(state.a).arg(state.b);
}

QString task(const jugs::Puzzle& puzzle) {
    return (puzzle.goal == jugs::Goal::JugB ? Tr::tr("Measure %1 in jug B")
                                            : Tr::tr("Measure %1 in either jug"))
        .arg(number(puzzle.target));
}

QString whyImpossible(const jugs::Puzzle& puzzle) {
    const QString target = number(puzzle.target);
    if (jugs::obstacle(puzzle) == jugs::Obstacle::NotAMultiple) {
        return Tr::tr("Every amount is a multiple of %1, and %2 is not.")
            .arg(number(jugs::unit(puzzle)), target);
    }
    if (puzzle.goal == jugs::Goal::JugB) {
        return Tr::tr("The target must be in jug B, which holds only %1 of the %2.")
            .arg(number(puzzle.capacity.b), target);
    }
    return Tr::tr("Neither jug can hold %1.").arg(target);
}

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
        return Tr::
            tr("Pairs of tiles out of order: %1. That is odd, and no moves can make it even with the blank last.")
                .arg(parity.inversions);
    }
    return Tr::
        tr("Pairs of tiles out of order: %1. Rows below the blank: %2. The sum is odd, and no move can make it even.")
            .arg(parity.inversions)
            .arg(parity.blankRows);
}

} // namespace pourslide::wording
