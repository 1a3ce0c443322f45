#include "core/jugs/task_edits.h"

#include <algorithm>

namespace pourslide::jugs {

void addJug(Task& task) {
    const Amount sum = sumOf(task.capacity);
    task.capacity[sixJugs.at(task.count)] = task.count == 2 ? std::min(sum, maxAmount) : sum / task.count;
    ++task.count;
}

void removeJug(Task& task) {
    const Jug last = sixJugs.at(--task.count);
    task.capacity[last] = task.start[last] = 0;
    task.goals[last].reset();
    setTap(task, task.hasTap);
}

void setCapacity(Task& task, Jug jug, Amount capacity) {
    task.start[jug] =
        task.start[jug] > 0 && task.start[jug] == task.capacity[jug] ? capacity : task.start[jug];
    task.capacity[jug] = capacity;
}

void setTap(Task& task, bool hasTap) {
    task.hasTap = hasTap;
    if (!hasTap && task.water() == 0) {
        const Jug largest = std::ranges::max(task.jugs(), {}, [&](Jug jug) { return task.capacity[jug]; });
        task.start[largest] = task.capacity[largest];
    }
}

void setTarget(Task& task, Amount target) {
    task.aim = task.aim == Aim::EachJug ? Aim::AnyJug : task.aim;
    task.target = target;
    task.goals = {};
}

void setGoal(Task& task, Jug jug, std::optional<Amount> goal) {
    if (goal || task.aim == Aim::EachJug) {
        task.aim = Aim::EachJug;
        task.target = 0;
        task.goals[jug] = goal;
    }
}

Task withinCapacity(Task task) {
    for (const Jug jug : task.jugs()) {
        task.start[jug] = std::min(task.start[jug], task.capacity[jug]);
    }
    return task;
}

} // namespace pourslide::jugs
