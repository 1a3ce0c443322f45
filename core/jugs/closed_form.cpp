#include "core/jugs/closed_form.h"

#include "core/jugs/chain.h"
#include "core/jugs/plan.h"
#include "core/jugs/walk.h"

namespace pourslide::jugs {

namespace {

Outcome impossible(const Task& task) {
    Outcome outcome;
    const Amount unit = std::max<Amount>(task.unit(), 1);
    for (const Jug jug : task.jugs()) {
        for (Amount times = 0;
             task.goalOf(jug) && times < Amount{Reach::mostListed} && times <= task.capacity[jug] / unit;
             ++times) {
            outcome.reach.add(times * unit);
            outcome.reach.add(task.capacity[jug]);
        }
    }
    return outcome;
}

/// For a goal in jug A, alone or with one in jug B.
std::optional<Step> stepOfGoal(const Task& task, Jug source) {
    const State capacity{task.capacity[Jug::A], task.capacity[Jug::B]};
    if (task.goals[Jug::B]) {
        return Chain(capacity, source).stepOf({*task.goals[Jug::A], *task.goals[Jug::B]});
    }
    const State swapped{capacity.b, capacity.a};
    return firstGoal({swapped, *task.goals[Jug::A], Goal::JugB}, Chain(swapped, other(source)), 0);
}

} // namespace

std::optional<Outcome> closedFormOf(const Task& task) {
    if (task.count != 2 || !task.hasTap || task.water() > 0 || task.cost != Cost::Steps ||
        task.aim > Aim::EachJug) {
        return std::nullopt;
    }
    if (unsolvableReasonOf(task)) {
        return impossible(task);
    }
    if (const std::optional<Puzzle> puzzle = puzzleOf(task)) {
        const Plan plan = *Plan::solve(*puzzle);
        return Outcome{std::make_shared<TwoJugCourse<Plan>>(plan, plan.length()), task.target};
    }
    // The corners, where each jug is empty or full, are the nearest states of all.
    const std::vector<std::vector<Operation>> corners{
        {}, {fill(Jug::A)}, {fill(Jug::B)}, {fill(Jug::A), fill(Jug::B)}};
    for (const std::vector<Operation>& operations : corners) {
        if (const auto walk = std::make_shared<Walk>(task, operations); task.isGoal(walk->amountsAt(2))) {
            return Outcome{walk};
        }
    }
    const auto isBetween = [&](Jug jug) {
        return task.goals[jug] > 0 && task.goals[jug] < task.capacity[jug];
    };
    if (isBetween(Jug::A) && isBetween(Jug::B)) {
        return impossible(task); // Every operation leaves a jug empty or full.
    }
    const std::optional<Step> fromA = stepOfGoal(task, Jug::A);
    const std::optional<Step> fromB = stepOfGoal(task, Jug::B);
    const bool isFromA = fromA && (!fromB || *fromA <= *fromB);
    const Chain chain({task.capacity[Jug::A], task.capacity[Jug::B]}, isFromA ? Jug::A : Jug::B);
    return Outcome{std::make_shared<TwoJugCourse<Chain>>(chain, isFromA ? *fromA : fromB.value())};
}

} // namespace pourslide::jugs
