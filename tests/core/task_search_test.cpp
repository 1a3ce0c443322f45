#include "core/jugs/closed_form.h"
#include "core/jugs/task_search.h"
#include "core/problems/jugs/jug_judge.h"
#include "core/random.h"
#include "tests/support/registration.h"

#include <QTest>

#include <map>
#include <set>

namespace task_search_test {

using namespace pourslide;
using namespace pourslide::jugs;

namespace {

using Operations = std::vector<Operation>;

/// Every state that can be reached, in the order of a plain breadth-first search, with its first way and
/// least water.
struct Reference {
    explicit Reference(const Task& task) : order{task.start}, ways{{task.start, {}}}, water{{task.start, 0}} {
        for (std::size_t next = 0; next < order.size(); ++next) {
            const Amounts from = order[next];
            for (const Operation operation : task.operations()) {
                if (const auto [way, isNew] = ways.emplace(task.after(operation, from), ways[from]); isNew) {
                    way->second.push_back(operation);
                    order.push_back(way->first);
                }
            }
        }
        for (bool isSettled = false; !std::exchange(isSettled, true);) {
            for (const Amounts& from : order) {
                for (const Operation operation : task.operations()) {
                    Amounts to = from;
                    const Amount total = water[from] + task.perform(operation, to);
                    if (!water.contains(to) || total < water[to]) {
                        water[to] = total;
                        isSettled = false;
                    }
                }
            }
        }
    }

    std::vector<Amounts> order;
    std::map<Amounts, Operations> ways;
    std::map<Amounts, Amount> water;
};

Operations operationsOf(const Course& course) {
    Operations operations;
    for (Step step = 1; step <= course.length(); ++step) {
        operations.push_back(course.operationAt(step));
    }
    return operations;
}

Task anyTask(Random& random) {
    Task task{.count = random.between(2, 6),
              .aim = static_cast<Aim>(random.between(0, 3)),
              .cost = static_cast<Cost>(random.between(0, 1))};
    task.hasTap = task.aim <= Aim::EachJug && random.between(0, 1) == 0;
    const int most = std::array{20, 9, 4, 2, 2}[task.count - 2];
    for (const Jug jug : task.jugs()) {
        const int capacity = random.between(0, most);
        task.capacity[jug] = capacity;
        task.start[jug] = std::array{0, 0, capacity, random.between(0, capacity)}[random.between(0, 3)];
        if (task.aim == Aim::EachJug && random.between(0, 1) == 0) {
            task.goals[jug] = random.between(0, capacity);
        }
    }
    task.target = task.aim == Aim::Halves    ? task.water() / 2
                  : task.aim == Aim::EachJug ? 0
                                             : random.between(0, most);
    return task;
}

bool agreesWithReference(Task task, const Outcome& outcome) {
    const Reference reference(task);
    const auto isGoal = [&](const Amounts& held) { return task.isGoal(held); };
    while (task.aim == Aim::Nearest && task.target > 0 && std::ranges::none_of(reference.order, isGoal)) {
        --task.target;
    }
    const auto first = std::ranges::find_if(reference.order, isGoal);
    if (first == reference.order.end()) {
        std::set<Amount> amounts;
        for (const Amounts& held : reference.order) {
            for (const Jug jug : task.jugs()) {
                if (task.goalOf(jug)) {
                    amounts.insert(held[jug]);
                }
            }
        }
        std::vector least(amounts.begin(), amounts.end());
        least.resize(std::min(least.size(), Reach::mostListed));
        return !outcome.course && outcome.reach.listed() == least &&
               outcome.reach.greatest() == *amounts.rbegin();
    }
    if (!outcome.course || unsolvableReasonOf(task) || outcome.measured != task.target) {
        return false;
    }
    Amount least = reference.water.at(*first);
    for (const auto& [held, water] : reference.water) {
        least = isGoal(held) ? std::min(least, water) : least;
    }
    const Course& course = *outcome.course;
    return isGoal(course.amountsAt(course.length())) &&
           (task.cost == Cost::Water ? course.waterAt(course.length()) == least
                                     : operationsOf(course) == reference.ways.at(*first));
}

} // namespace

class TaskSearchTest : public QObject {
    Q_OBJECT

private slots:
    void everyOutcomeIsThatOfAPlainSearch() {
        Random random(Seed{12});
        Progress unwatched;
        for (int round = 0; round < 1500; ++round) {
            const Task task = anyTask(random);
            QVERIFY2(agreesWithReference(task, searchTask(task, 10'000, unwatched).value()),
                     arrowText(task).c_str());
        }
    }

    void theClosedFormMeetsEveryGoalOfTwoJugsAsTheSearchDoes() {
        constexpr Amount most = 7;
        for (Amount code = 0; code < most * most * (most + 1) * (most + 1); ++code) {
            Task task{.capacity = {{code % most, code / most % most}}, .aim = Aim::EachJug};
            for (Amount rest = code / most / most; const Jug jug : allJugs) {
                task.goals[jug] = rest % (most + 1) < most ? std::optional(rest % (most + 1)) : std::nullopt;
                rest /= most + 1;
            }
            QVERIFY2(agreesWithReference(task, closedFormOf(task).value()), arrowText(task).c_str());
        }
    }

    void hugeJugsAreSearchedLikeSmallOnes() {
        Random random(Seed{13});
        Progress unwatched;
        for (int round = 0; round < 300; ++round) {
            Task task = anyTask(random);
            const Amount factor = round % 2 == 0 ? 1'000'003 : 1'000'000'000'000'037;
            for (const Jug jug : task.jugs()) {
                task.capacity[jug] *= factor;
                task.start[jug] *= factor;
                task.goals[jug] = task.goals[jug] ? std::optional(*task.goals[jug] * factor) : std::nullopt;
            }
            task.target = task.aim == Aim::Halves ? task.water() / 2 : task.target * factor;
            task.aim = task.aim == Aim::Nearest ? Aim::AnyJug : task.aim;
            QVERIFY2(agreesWithReference(task, searchTask(task, 10'000, unwatched).value()),
                     arrowText(task).c_str());
        }
    }

    void aSearchStopsAtItsLimitAndWhenCancelled() {
        const Task task{.count = 3,
                        .capacity = {{2'000'000, 1'000'001, 999'999}},
                        .start = {{2'000'000}},
                        .hasTap = false,
                        .target = 1'000'000};
        Progress progress;
        QVERIFY(!searchTask(task, 1000, progress));
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = searchTask(task, 1'000'000, progress));
    }
};

const pourslide::testing::Registration<TaskSearchTest> registration;

} // namespace task_search_test

#include "task_search_test.moc"
