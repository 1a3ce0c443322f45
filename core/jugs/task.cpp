#include "core/jugs/task.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace pourslide::jugs {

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
    const auto holders = std::count(held.each.begin(), held.each.begin() + count, target);
    return aim == Aim::Halves ? holders >= 2 && 2 * target == water() : holders >= 1;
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
    return std::accumulate(start.each.begin(), start.each.end(), Amount{0});
}

std::string Task::textOf(const Amounts& held) const {
    std::string text;
    for (const Jug jug : jugs()) {
        text.append(jug == Jug::A ? "(" : ", ").append(std::to_string(held[jug]));
    }
    return text + ')';
}

Task taskOf(const Puzzle& puzzle) {
    Task task{.capacity = {{puzzle.capacity.a, puzzle.capacity.b}}};
    if (puzzle.goal == Goal::JugB) {
        task.aim = Aim::EachJug;
        task.goals[Jug::B] = puzzle.target;
    } else {
        task.target = puzzle.target;
    }
    return task;
}

std::optional<Puzzle> puzzleOf(const Task& task) {
    const Puzzle puzzle{{task.capacity[Jug::A], task.capacity[Jug::B]},
                        task.goalOf(Jug::B).value_or(0),
                        task.aim == Aim::EachJug ? Goal::JugB : Goal::EitherJug};
    return taskOf(puzzle) == task ? std::optional(puzzle) : std::nullopt;
}

std::optional<UnsolvableReason> unsolvableReasonOf(const Task& task) {
    if (task.aim == Aim::Nearest) {
        return std::nullopt;
    }
    if (task.aim == Aim::Halves && task.water() % 2 == 1) {
        return UnsolvableReason::OddWater;
    }
    const auto fits = [&](Jug jug) { return task.goalOf(jug).value_or(0) <= task.capacity[jug]; };
    const bool isEach = task.aim == Aim::EachJug;
    if (!(isEach ? std::ranges::all_of(task.jugs(), fits) : std::ranges::any_of(task.jugs(), fits))) {
        return UnsolvableReason::TooLarge;
    }
    const Amount unit = task.unit();
    Amount least = task.target;
    Amount most = 0;
    for (const Jug jug : task.jugs()) {
        if (const Amount goal = task.goalOf(jug).value_or(0); goal != 0 && goal % unit != 0) {
            return UnsolvableReason::NotAMultiple;
        }
        least += task.goals[jug].value_or(0);
        most += task.goals[jug].value_or(task.capacity[jug]);
    }
    if (!task.hasTap && (least > task.water() || most < task.water())) {
        return least > task.water() ? UnsolvableReason::TooLittleWater : UnsolvableReason::TooMuchWater;
    }
    return std::nullopt;
}

} // namespace pourslide::jugs
