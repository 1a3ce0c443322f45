#include "core/slide/sorting.h"
#include "tests/support/driver.h"
#include "ui/puzzles/jugs/scene/jug_stage.h"
#include "ui/puzzles/slide/board_game.h"
#include "ui/widgets/scene_view.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QTextBrowser>

using namespace pourslide;
using namespace pourslide::testing;

namespace {

constexpr const char* nearlySorted = "ABCDE\nFGHIJ\nKLMNO\nPQRST\nUV WX\n0\nZ\n";

/// A click, if the two points are the same.
void drag(Driver& app, QPointF from, QPointF to) {
    auto* scene = app.find<SceneView>("Scene");
    QTest::mousePress(scene, Qt::LeftButton, {}, from.toPoint());
    QTest::mouseMove(scene, to.toPoint());
    QTest::mouseRelease(scene, Qt::LeftButton, {}, to.toPoint());
}

BoardGame& boards(Driver& app) {
    return dynamic_cast<BoardGame&>(*app.workspace.game.games().back());
}

QString page(const Driver& app, const QString& name) {
    return app.find<QTextBrowser>(name)->toPlainText();
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }

    void tilesMoveByClickDragAndKey() {
        Driver app;
        app.open(nearlySorted);
        app.press(Qt::Key_3, Qt::ControlModifier);
        const auto tile = [&](slide::Cell cell) {
            return BoardStyle()
                .layoutIn(app.find<SceneView>("Scene")->rect(), {5, 5})
                .board.tile(cell)
                .center();
        };
        drag(app, tile(0), tile(0)); // Not in line with the blank.
        drag(app, tile(12), tile(12));
        QCOMPARE(boards(app).moves()->letters(), "AA");
        drag(app, tile(22), (tile(22) * 4 + tile(17)) / 5); // Let go too early.
        QCOMPARE(boards(app).position(), 2);
        drag(app, tile(22), tile(17));
        app.press(Qt::Key_Up); // No tile lies below the blank.
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Left);
        app.finishMoving();
        app.waitForTasks();
        QCOMPARE(app.caption(), "Sorted in 6 moves.");
        VERIFY_CONTAINS(page(app, "Game"), "The shortest way takes 2, which is 4 fewer.");
    }

    void aMoveAfterUndoReplacesTheRest() {
        Driver app;
        app.open(nearlySorted);
        app.press(Qt::Key_3, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right}) {
            app.press(key);
        }
        app.finishMoving();
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.finishMoving();
        app.click("Redo Move");
        app.press(Qt::Key_Left);
        app.finishMoving();
        app.press(Qt::Key_1, Qt::ControlModifier);
        app.press(Qt::Key_3, Qt::ControlModifier);
        app.click("Copy the Game");
        QCOMPARE(QApplication::clipboard()->text(), "ABCDE\nFGHIJ\nKLMNO\nPQRST\nUV WX\nAAR0\nZ\n");
    }

    void aSeedGivesItsScrambleAndHintsSortIt() {
        Driver app;
        app.press(Qt::Key_F2);
        QTest::keyClick(app.find<QComboBox>("Board size"), Qt::Key_Home);
        app.find<QLineEdit>("Seed")->setFocus(Qt::TabFocusReason);
        app.type("42\n");
        QVERIFY(boards(app).moves()->start() == scrambled(slide::risingGrid({3, 3}), Seed{42}));
        for (int presses = 0; boards(app).canBeHelped(); ++presses) {
            QVERIFY(presses < 2 * 31);
            app.press(Qt::Key_H);
            app.waitForTasks();
        }
        app.finishMoving();
        VERIFY_CONTAINS(page(app, "Game"), "Solved, with help. No way is shorter.");

        app.chooseNextFile(app.files.filePath("game.in"));
        app.click("Save the Game…");
        app.waitForTasks();
        QCOMPARE(answerOrErrors(contentsOf(app.files.filePath("game.in"))),
                 "Puzzle #1:\nX X X X X\nX X X X X\nX X A B C\nX X D E F\nX X G H  \n");
    }

    void solvePlaysTheRestAndTheLongSearchStops() {
        Driver app;
        boards(app).startScramble({5, Seed{3}});
        app.click("Find the Shortest");
        QTRY_VERIFY_WITH_TIMEOUT(page(app, "Solver").contains("no way takes fewer than"), 300'000);
        app.click("Stop");
        app.waitForTasks();
        app.press(Qt::Key_Down);
        app.press(Qt::Key_S);
        app.waitForTasks();
        app.finishMoving();
        VERIFY_CONTAINS(app.caption(), "Sorted in");

        app.answerNextQuestion(QMessageBox::Cancel);
        app.click("Large Tables…");
        QVERIFY(!boards(app).advisor().isBuilding());
    }

    void aBoardThatCannotBeSortedSaysWhy() {
        Driver app;
        app.open("BACDE\nFGHIJ\nKLMNO\nPQRST\nUV WX\n0\nAACDE\nFGHIJ\nKLMNO\nPQRST\nUV WX\n0\nZ\n");
        app.press(Qt::Key_3, Qt::ControlModifier);
        VERIFY_CONTAINS(page(app, "Game"), "Pairs of tiles out of order: 1.");
        QVERIFY(!app.entry("solve")->isEnabled());
        app.press(Qt::Key_PageDown);
        VERIFY_CONTAINS(page(app, "Game"), "Tile A is repeated");
    }

    void jugsArePlayedByClickDragAndKey() {
        Driver app;
        app.press(Qt::Key_3, Qt::ControlModifier);
        const JugStage stage(taskOf(jugs::Puzzle{{3, 5}, 4}), app.find<SceneView>("Scene")->rect());
        const auto middle = [&](const QRectF& area) { return stage.toCanvas().map(area.center()); };
        const QPointF a = middle(stage.jugArea(jugs::Jug::A));
        const QPointF b = middle(stage.jugArea(jugs::Jug::B));
        drag(app, b, b);
        drag(app, middle(JugStage::tapArea()), middle(JugStage::tapArea()));
        drag(app, b, a);
        app.finishMoving();
        QCOMPARE(app.scene(), "Jug A holds 3 of 3. Jug B holds 2 of 5.");
        VERIFY_CONTAINS(page(app, "Solver"), "From here: 4 steps");
        drag(app, a, middle(JugStage::drainArea()));
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_B, Qt::Key_Up, Qt::Key_Left}) {
            app.press(key);
        }
        app.finishMoving();
        VERIFY_CONTAINS(page(app, "Game"), "Solved! No way is shorter.");
    }

private:
    std::optional<Home> m_home;
};

QTEST_MAIN(PlayTest)
#include "play_test.moc"
