#include "core/jugs/game.h"
#include "core/jugs/plan.h"
#include "tests/support/fixtures.h"
#include "tests/support/registration.h"

namespace jug_game_test {

using namespace pourslide;
using namespace pourslide::testing;

namespace {

using namespace pourslide::jugs;

struct Reached {
    State state;
    std::vector<Operation> way;
};

/// Every state that can be reached from `start`, the nearest first.
std::vector<Reached> reachedFrom(const Puzzle& puzzle, State start) {
    std::vector<Reached> all{{start, {}}};
    for (std::size_t next = 0; next < all.size(); ++next) {
        for (const Operation operation : defaultOrder) {
            Reached child{apply(puzzle, all[next].state, operation), all[next].way};
            child.way.push_back(operation);
            if (std::ranges::count(all, child.state, &Reached::state) == 0) {
                all.push_back(child);
            }
        }
    }
    return all;
}

std::optional<Step> distanceFrom(const Puzzle& puzzle, State start) {
    for (const Reached& reached : reachedFrom(puzzle, start)) {
        if (isGoal(puzzle, reached.state)) {
            return std::ssize(reached.way);
        }
    }
    return std::nullopt;
}

bool isAdvisedWell(const Puzzle& puzzle) {
    return std::ranges::all_of(reachedFrom(puzzle, {}), [&](const Reached& reached) {
        const std::optional<Step> distance = distanceFrom(puzzle, reached.state);
        const std::optional<Advice> advice = adviceFor(puzzle, reached.state);
        if (!distance || !advice) {
            return !distance && !advice;
        }
        Game game(puzzle);
        for (const Operation operation : reached.way) {
            game.play(game.length(), operation);
        }
        game.playShortestWay(game.length());
        return advice->stepsLeft == distance && game.length() == std::ssize(reached.way) + *distance &&
               isGoal(puzzle, game.stateAt(game.length())) &&
               (distance == 0 ||
                adviceFor(puzzle, apply(puzzle, reached.state, advice->operation))->stepsLeft ==
                    *distance - 1);
    });
}

} // namespace

class JugGameTest : public QObject {
    Q_OBJECT

private slots:
    void adviceIsThatOfASearchFromEveryState() {
        for (const Goal goal : {Goal::EitherJug, Goal::JugB}) {
            for (Amount a = 0; a <= 11; ++a) {
                for (Amount b = 0; b <= 11; ++b) {
                    for (Amount target = 0; target <= 12; ++target) {
                        QVERIFY2(isAdvisedWell({{a, b}, target, goal}),
                                 qPrintable(QString("%1 %2 %3").arg(a).arg(b).arg(target)));
                    }
                }
            }
        }
    }

    void aHugeGameIsSolvedFromWhereverItWasLeft() {
        const Puzzle puzzle{{maxAmount - 1, maxAmount}, maxAmount / 2};
        QCOMPARE(adviceFor(puzzle, {})->stepsLeft, 1'999'999'999'999'999'996);
        Game game(puzzle);
        game.playShortestWay(0);
        QCOMPARE(game.length(), Plan::solve(puzzle)->length());

        const Step middle = game.length() / 2;
        const State there = game.stateAt(middle);
        game.play(middle, pour(Jug::B, Jug::A));
        QCOMPARE(game.length(), middle + 1);
        QVERIFY(game.stateAt(middle) == there);
        game.playShortestWay(middle + 1);
        QVERIFY(isGoal(puzzle, game.stateAt(game.length())));
        for (const Step step :
             {Step{1}, Step{2}, middle, middle + 1, middle + 2, middle + 3, game.length()}) {
            QVERIFY(apply(puzzle, game.stateAt(step - 1), game.operationAt(step)) == game.stateAt(step));
        }
    }
};

const Registration<JugGameTest> registration;

} // namespace jug_game_test

#include "jug_game_test.moc"
