#include "core/jugs/plan.h"
#include "tests/support/driver.h"
#include "ui/puzzles/jugs/scene/jug_motion.h"

using namespace pourslide;
using namespace pourslide::testing;

namespace {

/// Calls `look` with every frame of every step of a few solutions.
void forEveryFrame(const std::function<void(const JugShot&, const JugStage&, const JugMotion&)>& look) {
    const std::array<jugs::Puzzle, 6> puzzles{{{{3, 5}, 4},
                                               {{5, 7}, 3},
                                               {{9, 2}, 5},
                                               {{1, 1000}, 997},
                                               {{13, 12}, 2},
                                               {{jugs::maxAmount - 1, jugs::maxAmount}, 2}}};
    for (const jugs::Puzzle& puzzle : puzzles) {
        const JugStage stage(puzzle, {0, 0, 800, 700});
        const jugs::Plan plan = jugs::Plan::solve(puzzle).value();
        for (Step step = 0; step < plan.length(); ++step) {
            for (int frame = 0; frame <= 100 && !QTest::currentTestFailed(); ++frame) {
                const JugShot shot{puzzle, plan.stateAt(step), plan.operationAt(step + 1), frame / 100.0};
                look(shot, stage, motionOf(shot, stage));
            }
        }
    }
}

} // namespace

class JugMotionTest : public QObject {
    Q_OBJECT

private slots:
    void whatLeavesOneJugArrivesInTheOther() {
        forEveryFrame([](const JugShot& shot, const JugStage& stage, const JugMotion& motion) {
            if (shot.operation->action != jugs::Action::Pour) {
                return;
            }
            QCOMPARE(motion.poses[0].amount + motion.poses[1].amount, shot.before.a + shot.before.b);
            if (!stage.places()[0].isEnlarged && shot.puzzle.capacity.a < 100) {
                const double depth = stage.places()[0].depthOf(static_cast<double>(shot.before.a)) +
                                     stage.places()[1].depthOf(static_cast<double>(shot.before.b));
                QVERIFY(std::abs(motion.poses[0].depth + motion.poses[1].depth - depth) < 0.01);
            }
        });
    }

    void tiltingKeepsTheWatersAreaAndALevelSurface() {
        forEveryFrame([](const JugShot&, const JugStage& stage, const JugMotion& motion) {
            for (std::size_t jug = 0; jug < 2; ++jug) {
                const Vessel& vessel = stage.places()[jug].vessel;
                const QPolygonF water = vessel.water(motion.poses[jug].transform, motion.poses[jug].depth);
                QVERIFY(std::abs(areaOf(water) - areaOf(vessel.water({}, motion.poses[jug].depth))) < 1);
                const double top = water.boundingRect().top();
                QVERIFY(water.isEmpty() || std::ranges::count_if(water, [&](QPointF point) {
                                               return point.y() - top < 1e-6;
                                           }) >= 2);
            }
        });
    }

    void jugsNeverPassThroughEachOtherOrTheCounter() {
        forEveryFrame([](const JugShot&, const JugStage& stage, const JugMotion& motion) {
            const QPolygonF a = motion.poses[0].transform.map(stage.places()[0].vessel.inside());
            const QPolygonF b = motion.poses[1].transform.map(stage.places()[1].vessel.inside());
            QVERIFY(!a.intersects(b));
            QVERIFY(std::max(a.boundingRect().bottom(), b.boundingRect().bottom()) < 0.01);
        });
    }

    void aStepStartsAndEndsAtRest() {
        forEveryFrame([](const JugShot& shot, const JugStage& stage, const JugMotion& motion) {
            if (shot.progress != 0 && shot.progress != 1) {
                return;
            }
            const jugs::State state =
                shot.progress == 0 ? shot.before : apply(shot.puzzle, shot.before, *shot.operation);
            QVERIFY(!motion.stream);
            QVERIFY((jugs::State{motion.poses[0].amount, motion.poses[1].amount}) == state);
            for (std::size_t jug = 0; jug < 2; ++jug) {
                QVERIFY(
                    QLineF(motion.poses[jug].transform.map(QPointF()), {stage.places()[jug].x, 0}).length() <
                    0.01);
            }
        });
    }
};

QTEST_MAIN(JugMotionTest)
#include "jug_motion_test.moc"
