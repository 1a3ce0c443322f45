#include "core/slide/by_hand.h"
#include "core/slide/practice.h"
#include "tests/support/fixtures.h"
#include "tests/support/registration.h"

namespace by_hand_test {

using namespace pourslide;
using namespace pourslide::slide;
using namespace pourslide::testing;

namespace {

/// Follows the tutor one move at a time, asking again after each. Returns what went wrong, if anything.
QString faultInFollowing(Task task) {
    CellSet finished;
    for (int moves = 0; const std::optional<Stage> stage = nextStage(task); ++moves) {
        if (moves > 40 * task.shape().cellCount() || stage->letters.empty()) {
            return "it makes no progress";
        }
        if ((finished & ~stage->finished).any()) {
            return "a finished tile is no longer finished";
        }
        finished = stage->finished;
        Grid afterStage = task.start;
        afterStage.play(stage->letters);
        if (!std::ranges::all_of(stage->placements, [&](Placement placed) {
                return afterStage.at(placed.cell) == placed.tile;
            })) {
            return "a stage does not do what it says";
        }
        task.start.play(stage->letters.substr(0, 1));
        for (Cell cell = 0; cell < task.goal.cellCount(); ++cell) {
            if (finished[cell] && task.start.at(cell) != task.goal.at(cell)) {
                return "a finished tile is not in its place";
            }
        }
    }
    return task.start == task.goal ? "" : "it stops too early";
}

} // namespace

class ByHandTest : public QObject {
    Q_OBJECT

private slots:
    void everyShapeIsSortedAndNoFinishedTileMoves() {
        for (int rows = leastSide; rows <= mostSide; ++rows) {
            for (int columns = leastSide; columns <= mostSide; ++columns) {
                for (const StandardGoal kind : standardGoals) {
                    const Grid goal = risingGrid({rows, columns}, kind);
                    const int tries =
                        goal.cellCount() <= 16 ? 40 : (rows + columns + static_cast<int>(kind)) % 3 / 2;
                    for (int seed = 0; seed < tries && suitsSortingByHand(goal); ++seed) {
                        QCOMPARE(faultInFollowing({scrambled(goal, static_cast<Seed>(seed)), goal}), "");
                    }
                }
            }
        }
    }

    void aRandom4x4TakesAtMost135MovesOnAverage() {
        constexpr std::size_t boards = 300;
        std::size_t moves = 0;
        for (std::size_t seed = 0; seed < boards; ++seed) {
            for (const Stage& stage :
                 stagesOf(risingTask(scrambled(risingGrid({4, 4}), static_cast<Seed>(seed))))) {
                moves += stage.letters.size();
            }
        }
        QCOMPARE_LE(moves, 135 * boards);
    }

    void theCommandNamesEachStage() {
        const Outcome solved =
            cli({"solve", "--method", "rows", "--stages", "--notation", "numbers"}, "1 3 0/4 2 6/7 5 8");
        const QList<QByteArray> lines = solved.out.split('\n');
        QCOMPARE(solved.exitCode, 0);
        QCOMPARE(lines.at(0), "4\t4\t3 2 5 8");
        VERIFY_CONTAINS(solved.out, "\tRow 1: turn tiles 2 and 3 in\t");
    }

    void theLettersOfUva227AreSorted() {
        const Outcome solved =
            cli({"solve", "--method", "rows", "--stages"}, "BCADE\nFGHIJ\nKLMNO\nPQRST\nUVWX \n0\nZ\n");
        VERIFY_CONTAINS(solved.out, "Row 1: place tile A\tMove tile A to row 1, column 1.");
    }

    void aGoalWithItsBlankInTheMiddleIsRefusedWithTheReason() {
        const Outcome refused = cli({"solve", "--method", "rows", "--goal", "snail"},
                                    "1 2 3 4 5/16 17 18 19 6/15 0 24 20 7/14 23 22 21 8/13 12 11 10 9");
        QCOMPARE(refused.out, "");
        QCOMPARE(refused.exitCode, 3);
        VERIFY_CONTAINS(refused.err, "in row 3, column 3");
    }

    void anAverageDropsTheBestAndTheWorstOfTheLastTimes() {
        using namespace std::chrono_literals;
        const std::vector<Milliseconds> times{1s, 30s, 10s, 99s, 20s, 41s};
        QCOMPARE(averageOfLast(times, 5), 30333ms);
        QCOMPARE(averageOfLast(times, 12), std::nullopt);
    }

    void theTimesOfTheRowsEndWhenEachRowIsFirstFinished() {
        using namespace std::chrono_literals;
        Task task{risingGrid({4, 4}), risingGrid({4, 4})};
        task.start.play("AAA");
        const std::vector<Milliseconds> clock{0s, 2s, 3s, 7s, 12s};
        QCOMPARE(rowTimesOf(task, "LRBBB", clock), (std::vector<Milliseconds>{3s, 4s, 5s}));
    }
};

const Registration<ByHandTest> registration;

} // namespace by_hand_test

#include "by_hand_test.moc"
