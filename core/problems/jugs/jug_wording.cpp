#include "core/problems/jugs/jug_wording.h"

#include "core/problems/jugs/jug_judge.h"
#include "core/text/tr.h"
#include "core/text/wording.h"

#include <QStringList>

#include <algorithm>

namespace pourslide::wording {

using jugs::Aim;
using jugs::Jug;

QString name(Jug jug) {
    return QChar(letterOf(jug));
}

QString name(jugs::Operation operation) {
    return QString::fromStdString(std::string(JugJudge().wordFor(operation)));
}

QString translatedName(jugs::Operation operation) {
    if (operation.action == jugs::Action::Pour) {
        return Tr::tr("pour %1 %2").arg(name(operation.source), name(operation.destination));
    }
    return (operation.action == jugs::Action::Fill ? Tr::tr("fill %1") : Tr::tr("empty %1"))
        .arg(name(operation.source));
}

QString amounts(const jugs::Task& task, const jugs::Amounts& held) {
    return QString::fromStdString(task.textOf(held));
}

QString task(const jugs::Task& task) {
    QStringList goals;
    for (const Jug jug : task.jugs()) {
        if (task.goals[jug]) {
            goals << Tr::tr("%1 in jug %2").arg(number(*task.goals[jug]), name(jug));
        }
    }
    if (goals.size() > 2) {
        goals = {'(' + QString::fromStdString(arrowText(task)).section("-> ", 1).replace(" ", ", ") + ')'};
    }
    const QString what =
        task.aim == Aim::Halves  ? Tr::tr("Split %1 into halves").arg(number(task.water()))
        : task.aim == Aim::Total ? Tr::tr("Measure %1 in all jugs together").arg(number(task.target))
        : task.aim != Aim::EachJug
            ? (task.count == 2 ? Tr::tr("Measure %1 in either jug") : Tr::tr("Measure %1 in any jug"))
                  .arg(number(task.target))
        : goals.isEmpty() ? Tr::tr("Any amounts will do")
                          : Tr::tr("Measure %1").arg(goals.join(Tr::tr(", ")));
    return task.cost == jugs::Cost::Water ? Tr::tr("%1, with the least water").arg(what) : what;
}

QString cost(jugs::Cost kind, jugs::Amount amount) {
    return kind == jugs::Cost::Water ? Tr::tr("%1 units poured").arg(number(amount)) : steps(amount);
}

QString whyImpossible(const jugs::Task& task) {
    const std::optional<jugs::UnsolvableReason> reason = unsolvableReasonOf(task);
    if (!reason) {
        return task.aim == Aim::EachJug || task.aim == Aim::Total
                   ? Tr::tr("No state that can be reached meets the goal.")
               : task.aim == Aim::Halves
                   ? Tr::tr("No state that can be reached has %1 in two jugs.").arg(number(task.target))
                   : Tr::tr("No state that can be reached has %1 in a jug.").arg(number(task.target));
    }
    switch (*reason) {
    case jugs::UnsolvableReason::NotAMultiple:
        return Tr::tr("Every amount is a multiple of %1, and %2 is not.")
            .arg(number(task.unit()), number(*firstGoalThatIsNoMultiple(task)));
    case jugs::UnsolvableReason::NoJugEmptyOrFull:
        return Tr::tr("After every step, some jug is empty or full. In the goal, no jug is empty or full.");
    case jugs::UnsolvableReason::OddWater:
        return Tr::tr("%1 is odd, so it cannot be split into two equal whole amounts.")
            .arg(number(task.water()));
    case jugs::UnsolvableReason::TooLittleWater:
        return Tr::tr("The goal needs more water than the %1 that the jugs hold, and there is no tap.")
            .arg(number(task.water()));
    case jugs::UnsolvableReason::TooMuchWater:
        return Tr::tr("The goal has no room for all %1 of the water, and there is no drain.")
            .arg(number(task.water()));
    case jugs::UnsolvableReason::TooLarge: break;
    }
    if (task.aim == Aim::Total) {
        return Tr::tr("All the jugs together hold only %1.").arg(number(sumOf(task.capacity)));
    }
    if (task.aim == Aim::EachJug) {
        const Jug small =
            *std::ranges::find_if(task.jugs(), [&](Jug jug) { return task.goals[jug] > task.capacity[jug]; });
        return Tr::tr("The target must be in jug %1, but its capacity is only %2, and the target is %3.")
            .arg(name(small), number(task.capacity[small]), number(*task.goals[small]));
    }
    return (task.count == 2 ? Tr::tr("Neither jug can hold %1.") : Tr::tr("No jug can hold %1."))
        .arg(number(task.target));
}

QString reachable(const jugs::Reach& reach) {
    QStringList listed;
    qsizetype letters = 0;
    jugs::Amount last = 0;
    for (const jugs::Amount amount : reach.listed()) {
        if (constexpr int mostLetters = 36; letters < mostLetters) {
            listed << QString::number(last = amount);
            letters += listed.back().size();
        }
    }
    if (reach.greatest() > last) {
        listed << "…" << QString::number(reach.greatest());
    }
    return listed.isEmpty() ? QString()
                            : Tr::tr("These amounts can be measured: %1.").arg(listed.join(Tr::tr(", ")));
}

QString missedGoal(const jugs::Task& task, const jugs::Amounts& end) {
    if (task.aim == Aim::Total) {
        return Tr::tr("the steps end at %1, which is %2 in total and not %3")
            .arg(amounts(task, end), QString::number(sumOf(end)), QString::number(task.target));
    }
    const auto missed = std::ranges::find_if(
        task.jugs(), [&](Jug jug) { return task.goals[jug].value_or(end[jug]) != end[jug]; });
    if (missed != task.jugs().end()) {
        return Tr::tr("the steps end at %1, where jug %2 does not hold %3")
            .arg(amounts(task, end), name(*missed), QString::number(*task.goals[*missed]));
    }
    return (task.count == 2 ? Tr::tr("the steps end at %1, where neither jug holds %2")
                            : Tr::tr("the steps end at %1, where no jug holds %2"))
        .arg(amounts(task, end), QString::number(task.target));
}

} // namespace pourslide::wording
