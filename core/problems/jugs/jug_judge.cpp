#include "core/problems/jugs/jug_judge.h"

#include <algorithm>

namespace pourslide {

using jugs::Amount;
using jugs::Jug;

std::string_view JugJudge::wordFor(jugs::Operation operation) const {
    if (words[0].empty()) {
        return nameOf(operation);
    }
    const std::span<const jugs::Operation> order = jugs::operationsAmong(2);
    return words[std::ranges::find(order, operation) - order.begin()];
}

jugs::Task JugJudge::taskFrom(std::span<const Amount> numbers) const {
    jugs::Task task{.count = 3, .capacity = {{numbers[0], numbers[1], numbers[2]}}, .hasTap = false};
    if (form == Form::Quad) {
        task.start.each[2] = numbers[2];
        task.aim = jugs::Aim::Nearest;
        task.target = numbers[3];
    } else if (form == Form::Split) {
        task.start[Jug::A] = numbers[0];
        task.aim = jugs::Aim::Halves;
        task.target = numbers[0] / 2;
    } else {
        task = jugs::twoJugTask({{numbers[0], numbers[1]}}, numbers[2], targetJug);
    }
    task.cost = cost;
    return task;
}

std::vector<Amount> JugJudge::numbersOf(const jugs::Task& task) const {
    std::vector<Amount> numbers(task.capacity.each.begin(), task.capacity.each.begin() + task.count);
    if (form != Form::Split) {
        numbers.push_back(task.goalOf(Jug::B).value_or(0));
    }
    return numbers;
}

jugs::Task JugJudge::taskWithNumbersOf(const jugs::Task& task) const {
    std::vector<Amount> numbers = numbersOf(task);
    numbers[0] = form == Form::Split ? std::min(numbers[1] + numbers[2], jugs::maxAmount) : numbers[0];
    return taskFrom(numbers);
}

std::string JugJudge::textOf(const jugs::Task& task) const {
    if (form == Form::Arrow) {
        return arrowText(task) + '\n';
    }
    std::string text;
    for (const Amount number : numbersOf(task)) {
        text += std::to_string(number) + (form == Form::Column ? '\n' : ' ');
    }
    text.back() = '\n';
    return text;
}

std::string arrowText(const jugs::Task& task, std::string_view arrow) {
    const auto listed = [&](const jugs::Amounts& amounts) {
        std::string list;
        for (const Jug jug : task.jugs()) {
            list += std::to_string(amounts[jug]) + ' ';
        }
        return list;
    };
    std::string text = listed(task.capacity);
    if (!task.hasTap || task.water() > 0) {
        text += "from " + listed(task.start) + (task.hasTap ? "tap " : "");
    }
    text += arrow;
    if (task.aim != jugs::Aim::EachJug) {
        return text + (task.aim == jugs::Aim::Total ? " total " : " ") + std::to_string(task.target);
    }
    for (const Jug jug : task.jugs()) {
        text += ' ' + (task.goals[jug] ? std::to_string(*task.goals[jug]) : "*");
    }
    return text;
}

std::string identityOf(const jugs::Task& task) {
    return arrowText(task) + static_cast<char>(task.aim) + static_cast<char>(task.cost);
}

} // namespace pourslide
