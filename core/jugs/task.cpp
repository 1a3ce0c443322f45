#include "core/jugs/task.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace pourslide::jugs {

Amount sumOf(const Amounts& amounts) {
    return std::accumulate(amounts.each.begin(), amounts.each.end(), Amount{0});
}

std::span<const Operation> operationsAmong(int count) {
    static const auto lists = [] {
        std::array<std::vector<Operation>, mostJugs + 1> all;
        for (std::size_t size = 2; size < all.size(); ++size) {
            const auto jugs = std::span(sixJugs).first(size);
            for (const Jug source : jugs) {
                for (const Jug destination : jugs) {
                    all[size].push_back(pour(source, destination));
                }
                std::erase(all[size], pour(source, source));
            }
            std::ranges::transform(jugs, std::back_inserter(all[size]), fill);
            std::ranges::transform(jugs, std::back_inserter(all[size]), empty);
        }
        return all;
    }();
    return lists[count];
}

std::string_view nameOf(Operation operation) {
    static const auto words = [] {
        std::array<PerJug<PerJug<std::string>>, 3> all;
        for (const auto [action, source, destination] : operationsAmong(mostJugs)) {
            all[static_cast<std::size_t>(action)][source][destination] =
                action == Action::Pour
                    ? std::string("pour ") + letterOf(source) + ' ' + letterOf(destination)
                    : std::string(action == Action::Fill ? "fill " : "empty ") + letterOf(source);
        }
        return all;
    }();
    return words[static_cast<std::size_t>(operation.action)][operation.source][operation.destination];
}

std::span<const Operation> Task::operations() const {
    const int size = hasTap ? count * (count + 1) : count * (count - 1);
    return operationsAmong(count).first(size);
}

bool Task::isGoal(const Amounts& held) const {
    if (aim == Aim::EachJug) {
        return std::ranges::all_of(jugs(),
                                   [&](Jug jug) { return goals[jug].value_or(held[jug]) == held[jug]; });
    }
    if (aim == Aim::Total) {
        return sumOf(held) == target;
    }
    const auto holders = std::count(held.each.begin(), held.each.begin() + count, target);
    return aim == Aim::Halves ? holders >= 2 && 2 * target == water() : holders >= 1;
}

bool Task::hasAnEmptyOrFullJug(const Amounts& held) const {
    return std::ranges::any_of(jugs(), [&](Jug jug) { return held[jug] == 0 || held[jug] == capacity[jug]; });
}

Amount Task::perform(Operation operation, Amounts& held) const {
    const auto [action, source, destination] = operation;
    const Amount moved = movedBy(operation, held);
    held[source] -= action == Action::Fill ? 0 : moved;
    held[destination] += action == Action::Empty ? 0 : moved;
    return moved;
}

Amounts Task::after(Operation operation, Amounts held) const {
    perform(operation, held);
    return held;
}

Amount Task::unit() const {
    Amount divisor = 0;
    for (const Jug jug : jugs()) {
        divisor = std::gcd(std::gcd(divisor, capacity[jug]), start[jug]);
    }
    return divisor;
}

Amount Task::water() const {
    return sumOf(start);
}

std::string Task::textOf(const Amounts& held) const {
    std::string text;
    for (const Jug jug : jugs()) {
        text.append(jug == Jug::A ? "(" : ", ").append(std::to_string(held[jug]));
    }
    return text + ')';
}

Task twoJugTask(const Amounts& capacity, Amount target, std::optional<Jug> targetJug) {
    Task task{.capacity = capacity};
    if (targetJug) {
        task.aim = Aim::EachJug;
        task.goals[*targetJug] = target;
    } else {
        task.target = target;
    }
    return task;
}

std::optional<UnsolvableReason> unsolvableReasonOf(const Task& task) {
    if (task.aim == Aim::Nearest) {
        return std::nullopt;
    }
    if (task.aim == Aim::Halves && task.water() % 2 == 1) {
        return UnsolvableReason::OddWater;
    }
    const auto fits = [&](Jug jug) { return task.goalOf(jug).value_or(0) <= task.capacity[jug]; };
    const bool isTotal = task.aim == Aim::Total;
    const bool hasRoom = isTotal                    ? task.target <= sumOf(task.capacity)
                         : task.aim == Aim::EachJug ? std::ranges::all_of(task.jugs(), fits)
                                                    : std::ranges::any_of(task.jugs(), fits);
    if (!hasRoom) {
        return UnsolvableReason::TooLarge;
    }
    if (firstGoalThatIsNoMultiple(task)) {
        return UnsolvableReason::NotAMultiple;
    }
    Amounts least;
    Amounts most;
    for (const Jug jug : task.jugs()) {
        least[jug] = task.goals[jug].value_or(0);
        most[jug] = task.goals[jug].value_or(task.capacity[jug]);
    }
    if (!task.hasTap && task.target + sumOf(least) > task.water()) {
        return UnsolvableReason::TooLittleWater;
    }
    if (!task.hasTap && (isTotal ? task.target : sumOf(most)) < task.water()) {
        return UnsolvableReason::TooMuchWater;
    }
    if (!task.hasAnEmptyOrFullJug(least) && !task.isGoal(task.start)) {
        return UnsolvableReason::NoJugEmptyOrFull;
    }
    return std::nullopt;
}

std::optional<Amount> firstGoalThatIsNoMultiple(const Task& task) {
    const Amount unit = task.unit();
    for (const Jug jug : task.jugs()) {
        if (const Amount goal = task.goals[jug].value_or(task.target); goal != 0 && goal % unit != 0) {
            return goal;
        }
    }
    return std::nullopt;
}

} // namespace pourslide::jugs
