#include "core/installed/jugs/plan.h"
#include "core/installed/jugs/search.h"
#include "tests/support/fixtures.h"
#include "tests/support/registration.h"

#include <random>

namespace jugs_test {

using namespace pourslide;
using namespace pourslide::testing;

using namespace pourslide::jugs;

namespace {

/// Whether the plan and the search agree on every step, by random access and in sequence.
bool planMatchesSearch(const Puzzle& puzzle) {
    const SearchResult found = jugs::search(puzzle);
    const auto plan = Plan::solve(puzzle);
    if (!plan) {
        return found.end == SearchEnd::QueueEmpty;
    }
    bool same = plan->length() + 1 == std::ssize(found.path) && plan->stateAt(0) == State{};
    for (Step step = 1; same && step <= plan->length(); ++step) {
        const Node& node = found.nodes[found.path[step]];
        same = plan->stateAt(step) == node.state && plan->operationAt(step) == node.operation;
    }
    Step step = 1;
    plan->forEachPair([&](bool fills) {
        same = same && fills == (plan->operationAt(step).action == Action::Fill);
        step += 2;
    });
    return same;
}

QByteArray named(const Puzzle& puzzle) {
    return QString("%1 %2 %3").arg(puzzle.capacity.a).arg(puzzle.capacity.b).arg(puzzle.target).toLatin1();
}

} // namespace

class JugsTest : public QObject {
    Q_OBJECT

private slots:
    void planIsTheSearchsAnswerForAllSmallJugs() {
        for (const Goal goal : {Goal::EitherJug, Goal::JugB}) {
            for (Amount a = 0; a <= 25; ++a) {
                for (Amount b = 0; b <= 25; ++b) {
                    for (Amount target = 0; target <= 26; ++target) {
                        QVERIFY2(planMatchesSearch({{a, b}, target, goal}), named({{a, b}, target}));
                    }
                }
            }
        }
    }

    void planIsTheSearchsAnswerForRandomJugsAtAnyScale() {
        std::mt19937_64 random(1);
        const auto upTo = [&](Amount most) { return static_cast<Amount>(random() % (most + 1)); };
        for (int round = 0; round < 1500; ++round) {
            const Amount scale = round % 2 == 0 ? 1 : 1 + upTo(maxAmount / 1000 - 1);
            const Puzzle puzzle{{upTo(1000) * scale, upTo(1000) * scale},
                                upTo(1000) * scale,
                                round % 3 == 0 ? Goal::JugB : Goal::EitherJug};
            QVERIFY2(planMatchesSearch(puzzle), named(puzzle));
        }
    }

    void hugePlansFollowTheRulesAtEveryStepTried() {
        std::mt19937_64 random(2);
        const auto below = [&](Amount limit) { return static_cast<Amount>(random() % limit); };
        for (int round = 0; round < 3000; ++round) {
            Puzzle puzzle{{1 + below(maxAmount), 1 + below(maxAmount)},
                          0,
                          round % 2 == 0 ? Goal::JugB : Goal::EitherJug};
            puzzle.target = (1 + below(puzzle.capacity.b / unit(puzzle))) * unit(puzzle);
            const Plan plan = Plan::solve(puzzle).value();
            const Step step = 1 + below(plan.length());
            QVERIFY(isGoal(puzzle, plan.stateAt(plan.length())));
            QVERIFY(!isGoal(puzzle, plan.stateAt(step - 1)));
            QVERIFY(apply(puzzle, plan.stateAt(step - 1), plan.operationAt(step)) == plan.stateAt(step));
        }
    }

    void knownLengths() {
        QCOMPARE(Plan::solve({{5, 7}, 3})->length(), 4);
        QCOMPARE(Plan::solve({{5, 7}, 3, Goal::JugB})->length(), 6);
        QCOMPARE(Plan::solve({{999'999'937, 1'000'000'007}, 123'456'789})->length(), 1'535'802'424);
        QCOMPARE(Plan::solve({{maxAmount - 1, maxAmount}, maxAmount / 2})->length(),
                 1'999'999'999'999'999'996);
    }

    void obstacleNamesTheReason() {
        QVERIFY(obstacle({{2, 4}, 3}) == Obstacle::NotAMultiple);
        QVERIFY(obstacle({{3, 5}, 6}) == Obstacle::TooLarge);
        QVERIFY(obstacle({{5, 3}, 4, Goal::JugB}) == Obstacle::TooLarge);
        QVERIFY(!obstacle({{0, 0}, 0}));
    }

    void searchStopsAtItsLimit() {
        const SearchResult result = jugs::search({{1000, 1001}, 500}, {.maxStates = 100});
        QVERIFY(result.end == SearchEnd::TooManyStates);
        QCOMPARE(result.nodes.size(), 100U);
    }
};

const Registration<JugsTest> registration;

} // namespace jugs_test

#include "jugs_test.moc"
