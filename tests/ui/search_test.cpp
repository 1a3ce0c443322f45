#include "tests/support/driver.h"
#include "ui/puzzles/jugs/search/search_timeline.h"
#include "ui/widgets/scene_view.h"

#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QToolTip>

using namespace pourslide;
using namespace pourslide::testing;

namespace {

/// Where the scene shows a state, found as a pointer would find it.
QPoint pointOf(Driver& app, jugs::State state) {
    const auto* scene = app.window.findChild<SceneView*>();
    const auto timeline = std::dynamic_pointer_cast<const SearchTimeline>(app.workspace.player.timeline());
    const SearchShot shot = timeline->shotAt(app.workspace.player.moment());
    const Viewport view = timeline->pictureOf(shot, scene->rect(), scene->camera())->viewport();
    const jugs::State capacity = timeline->trace().puzzle().capacity;
    return view
        .toCanvas({static_cast<double>(state.a) / static_cast<double>(capacity.a),
                   1 - static_cast<double>(state.b) / static_cast<double>(capacity.b)})
        .toPoint();
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }

    void theTablesAndThePseudocodeFollowEachEvent() {
        Driver app;
        app.press(Qt::Key_2, Qt::ControlModifier);
        for (int press = 0; press < 6; ++press) {
            app.press(Qt::Key_Right);
        }
        app.finishMoving();
        QCOMPARE(app.caption(),
                 "fill B gives (0, 5), which is new: its parent is (0, 0), and it joins the queue.");
        QCOMPARE(app.scene(), "Current state: (0, 0). Queue: (3, 0), (0, 5). States found: 3.");
        QCOMPARE(app.rowText("Queue", 0), "(3, 0)|front · depth 1");
        QCOMPARE(app.rowText("Parents", 2), "(0, 5)|→ (0, 0)|fill B");
        QCOMPARE(app.window.findChild<QWidget*>("pseudocode")->accessibleDescription(),
                 "add t to the back of queue");
        app.press(Qt::Key_End);
        QCOMPARE(app.caption(),
                 "The answer takes 6 steps: fill B, pour B A, empty A, pour B A, fill B, pour B A");
    }

    void changingTheGrainKeepsThePlace() {
        Driver app({.step = 16, .view = TabName::Search});
        const QString before = app.scene();
        QTest::keyClick(app.find<QComboBox>("One step is"), Qt::Key_Down);
        QCOMPARE(app.workspace.player.step(), 2);
        QCOMPARE(app.scene(), before);
        QTest::keyClick(app.find<QComboBox>("One step is"), Qt::Key_Down);
        QCOMPARE(app.caption(), "Depth 1 holds no goal. New states, one deeper: (0, 3), (3, 5), (3, 2).");
    }

    void hoverTellsOfAStateAndAClickGoesToItsFinding() {
        Driver app({.step = 1000, .view = TabName::Search});
        auto* scene = app.window.findChild<SceneView*>();
        const QPoint point = pointOf(app, {3, 2});
        QTest::mouseMove(scene, point);
        QTRY_VERIFY(QToolTip::text().contains("(3, 2): depth 2, from parent (0, 5) by pour B A"));
        QTest::mouseClick(scene, Qt::LeftButton, {}, point);
        VERIFY_CONTAINS(app.caption(), "pour B A gives (3, 2), which is new");
    }

    void zoomPanAndFit() {
        Driver app({.view = TabName::Search});
        const QPoint fitted = pointOf(app, {3, 5});
        app.press(Qt::Key_Equal, Qt::ControlModifier);
        const QPoint zoomed = pointOf(app, {3, 5});
        QVERIFY(zoomed.x() > fitted.x() + 100);
        app.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(pointOf(app, {3, 5}), zoomed - QPoint(60, 0));
        app.click("Fit");
        QCOMPARE(pointOf(app, {3, 5}), fitted);
    }

    void anotherOrderChangesTheSearchsAnswerButNotTheJudges() {
        Driver app({.view = TabName::Search});
        app.open("4 4 4\n");
        app.press(Qt::Key_End);
        app.onDialog([](QWidget* dialog) {
            dialog->findChild<QListWidget*>()->setCurrentRow(3);
            QTest::mouseClick(dialog->findChildren<QPushButton*>().constFirst(), Qt::LeftButton);
            dialog->close();
        });
        app.click("Order…");
        QCOMPARE(app.caption(), "The answer takes 1 step: fill B");
        QCOMPARE(answers(*app.workspace.document.input()), "fill A\nsuccess\n");
        app.click("Default Order");
        QCOMPARE(app.caption(), "The answer takes 1 step: fill A");
    }

    void withNoSolutionTheQueueRunsDry() {
        Driver app({.view = TabName::Search});
        app.open("4 6 3\n");
        app.press(Qt::Key_End);
        QCOMPARE(app.caption(), "The queue has run dry: all 10 states are seen, and none is a goal.");
        QCOMPARE(app.find<RowView>("Queue")->count(), 0);
    }

    void aLongSearchArrivesAtItsStepAndATooLongOneSaysSo() {
        Driver app({.file = m_home->write("a.in", "9999 10000 5000\n999999937 1000000007 123456789\n"),
                    .step = 77,
                    .view = TabName::Search});
        QCOMPARE(app.workspace.player.step(), 77);
        app.press(Qt::Key_PageDown);
        app.waitForTasks();
        VERIFY_CONTAINS(app.scene(), "more than a million states");
        app.press(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(app.workspace.player.timeline()->length(), 1'535'802'424);
    }

private:
    std::optional<Home> m_home;
};

QTEST_MAIN(SearchTest)
#include "search_test.moc"
