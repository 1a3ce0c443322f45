#include "core/problems/jugs/jug_wording.h"

#include "core/problems/jugs/jug_problem.h"
#include "core/text/tr.h"

namespace pourslide::wording {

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

} // namespace pourslide::wording
