#include "core/problems/jugs/check/jug_samples.h"

#include <algorithm>
#include <numeric>

namespace pourslide {

namespace {

using jugs::Amount;
using jugs::Jug;
using jugs::Task;
using Form = JugJudge::Form;

bool allows(const JugJudge& judge, const Task& task) {
    const JugLimits& limits = judge.limits;
    const auto [least, most] = std::ranges::minmax(std::span(task.capacity.each).first(task.count));
    const auto isInRange = [&](Jug jug) {
        const Amount goal = task.goalOf(jug).value_or(limits.leastTarget);
        return task.start[jug] >= 0 && task.start[jug] <= task.capacity[jug] && goal >= limits.leastTarget &&
               goal <= (limits.mayOverflow ? limits.mostCapacity : most);
    };
    const auto [a, b, c] = std::tuple(task.capacity.each[0], task.capacity.each[1], task.capacity.each[2]);
    return least >= 1 && most <= limits.mostCapacity && std::ranges::all_of(task.jugs(), isInRange) &&
           (judge.form != Form::Split || a == b + c) &&
           (!limits.isCoprimeAndRising || (a <= b && task.unit() == 1));
}

struct Candidate {
    Amount a = 0;
    Amount b = 0;
    Amount target = 0;
};

Candidate candidate(const JugLimits& limits, Random& random, int turn) {
    const int most = std::array{9, 30, limits.mostCapacity}[random.between(0, 2)];
    int a = random.between(1, most);
    int b = random.between(1, most);
    const int factor = random.between(2, 4);
    switch (turn % 10) {
    case 1: return {a, b, a};
    case 3: return {a, b, b};
    case 4: // Often impossible.
        a *= limits.isCoprimeAndRising ? 1 : factor;
        b *= limits.isCoprimeAndRising ? 1 : factor;
        break;
    case 5: a = 1; break;
    case 6: a = b; break;
    case 7:
        return {limits.mostCapacity - 1, limits.mostCapacity, limits.mostCapacity / 2}; // The longest answer.
    case 9: return {a, b, limits.leastTarget};
    default: break;
    }
    return {a, b, random.between(1, std::max(a, b))};
}

Task anyPouring(const JugJudge& judge, Random& random, int turn) {
    Task task{.count = std::array{3, 3, 2, 3, 4}[turn % 5], .hasTap = turn % 3 == 2, .cost = judge.cost};
    const int most = task.count > 3 || random.between(0, 1) == 0 ? 9 : judge.limits.mostCapacity;
    for (const Jug jug : task.jugs()) {
        const int capacity = random.between(1, most);
        task.capacity[jug] = capacity;
        task.start[jug] = turn % 4 == 3 ? random.between(0, capacity) : 0;
    }
    const Jug largest = std::ranges::max(task.jugs(), {}, [&](Jug jug) { return task.capacity[jug]; });
    task.start[largest] = task.hasTap ? task.start[largest] : task.capacity[largest];
    if (turn % 2 == 0) {
        task.target = random.between(0, static_cast<int>(task.capacity[largest]));
        return task;
    }
    // Goals at random could seldom be met, so they come from a walk.
    jugs::Amounts held = task.start;
    for (int steps = random.between(0, 40); steps > 0; --steps) {
        task.perform(task.operations()[random.between(0, static_cast<int>(task.operations().size()) - 1)],
                     held);
    }
    task.aim = jugs::Aim::EachJug;
    for (const Jug jug : task.jugs()) {
        task.goals[jug] = jug == Jug::A || random.between(0, 2) > 0 ? std::optional(held[jug]) : std::nullopt;
    }
    return task;
}

Task anyTask(const JugJudge& judge, Random& random, int turn) {
    if (judge.form == Form::Arrow) {
        return anyPouring(judge, random, turn);
    }
    const auto [a, b, target] = candidate(judge.limits, random, turn);
    const int most = static_cast<int>(std::max(a, b));
    switch (judge.form) {
    case Form::Quad:
        return judge.taskFrom(
            std::array<Amount, 4>{a, b, random.between(turn % 10 == 8 ? 1 : most, 2 * most), target});
    case Form::Split: return judge.taskFrom(std::array{a + b / 2, a, b / 2});
    default:
        return judge.taskFrom(
            std::array{a, b, judge.limits.mayOverflow && turn % 10 == 8 ? most + 1 : target});
    }
}

/// The numbers of a task that shrinking may change.
std::vector<Amount*> numbersIn(Task& task) {
    std::vector<Amount*> numbers;
    for (const Jug jug : task.jugs()) {
        numbers.push_back(&task.capacity[jug]);
    }
    for (const Jug jug : task.jugs()) {
        if (task.goals[jug]) {
            numbers.push_back(&*task.goals[jug]);
        }
    }
    if (task.aim != jugs::Aim::EachJug && task.aim != jugs::Aim::Halves) {
        numbers.push_back(&task.target);
    }
    return numbers;
}

/// `task` with each number changed by `change(number, place)`. A jug that started full still does.
template <typename Change>
Task changed(const Task& task, Change change) {
    Task other = task;
    for (unsigned place = 0; Amount * number : numbersIn(other)) {
        *number = change(*number, place++);
    }
    for (const Jug jug : task.jugs()) {
        other.start[jug] = task.start[jug] == task.capacity[jug]
                               ? other.capacity[jug]
                               : std::min(task.start[jug], other.capacity[jug]);
    }
    other.target = task.aim == jugs::Aim::Halves ? other.water() / 2 : other.target;
    return other;
}

auto sizeOf(Task task) {
    Amount sum = 0;
    for (const Amount* number : numbersIn(task)) {
        sum += *number;
    }
    return std::tuple(sum, task.capacity, task.water());
}

} // namespace

Task generateJugTask(const JugJudge& judge, Random& random, int turn) {
    // Some judges have no room for the largest kind of case.
    for (int tries = 0;; ++tries) {
        if (const Task task = anyTask(judge, random, tries < 10'000 ? turn : 0); allows(judge, task)) {
            return task;
        }
    }
}

std::vector<Task> simplerJugTasks(const JugJudge& judge, const Task& task) {
    Task copy = task;
    const std::size_t count = numbersIn(copy).size();
    std::vector<Task> candidates;
    // A fault rarely survives a small change to one number, so tiny cases are tried outright.
    const Amount tiny = count <= 3 ? 6 : count == 4 ? 5 : 0;
    const Amount tinyCases = tiny * tiny * tiny * (count == 4 ? tiny : 1);
    candidates.reserve(tinyCases);
    for (Amount code = 0; code < tinyCases; ++code) {
        candidates.push_back(changed(task, [rest = code, tiny](Amount, unsigned) mutable {
            return std::exchange(rest, rest / tiny) % tiny;
        }));
    }
    for (Amount cut = std::ranges::max(task.capacity.each); cut > 0; cut /= 2) {
        for (unsigned which = 1; which < 1U << count; which = count <= 4 ? which + 1 : which * 2) {
            candidates.push_back(changed(task, [&](Amount number, unsigned place) {
                return (which >> place & 1U) != 0 ? number - cut : number;
            }));
        }
    }
    if (judge.form == Form::Arrow && task.count > 2) {
        const Jug last = jugs::sixJugs[--copy.count];
        copy.capacity[last] = copy.start[last] = 0;
        copy.goals[last].reset();
        candidates.push_back(copy);
    }
    std::erase_if(candidates,
                  [&](const Task& other) { return !allows(judge, other) || sizeOf(other) >= sizeOf(task); });
    std::ranges::sort(candidates, {}, sizeOf);
    return candidates;
}

} // namespace pourslide
