#include "tests/support/driver.h"
#include "tests/support/registration.h"

#include <QCheckBox>
#include <QLineEdit>

namespace pouring_test {

using namespace pourslide;
using namespace pourslide::testing;

namespace {

void typeInto(Driver& app, const QString& field, const QString& text) {
    app.find<QLineEdit>(field)->setFocus(Qt::TabFocusReason);
    app.type(text);
    app.waitForTasks();
}

} // namespace

class PouringTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }

    void theFieldsTurnTwoJugsIntoTheClassicSplit() {
        Driver app;
        app.open("3 5 4\n5 7 3\n");
        app.click("Add a Jug");
        QCOMPARE(app.text(), "3 5 8 -> 4\n5 7 3\n");
        app.click("More");
        QTest::keyClick(app.find<QCheckBox>("Tap"), Qt::Key_Space);
        typeInto(app, "Goal of jug B", "4 4");
        QCOMPARE(app.text(), "3 5 8 from 0 0 8 -> * 4 4\n5 7 3\n");
        QCOMPARE(app.workspace.player.timeline()->length(), 7);
        typeInto(app, "Capacity of jug C", "12");
        typeInto(app, "Amount to measure", "6");
        QCOMPARE(app.text(), "3 5 12 from 0 0 12 -> 6\n5 7 3\n");
        app.click("Remove a Jug");
        QCOMPARE(app.text(), "3 5 from 0 5 -> 6\n5 7 3\n");
    }

    void aStartSurvivesTheTypingOfItsJugsSize() {
        Driver app;
        app.open("8 5 from 6 0 -> 4\n");
        typeInto(app, "Capacity of jug A", "12");
        QCOMPARE(app.text(), "12 5 from 6 0 -> 4\n");
    }

    void anImpossibleCaseSaysWhyAndWhatCanBeReached() {
        Driver app;
        app.open("8 6 2 from 8 0 0 -> 3\n");
        QCOMPARE(app.caption(),
                 "Every amount is a multiple of 2, and 3 is not. Within reach: 0, 2, 4, 6, 8.");
        app.open("1\n2 4 6 5\n", "fill.in");
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.caption(),
                        "Water moved so far: 2. The nearest amount below it is 4, which costs 2 of water.");
    }

    void threeJugsArePlayedByKeysAndHints() {
        Driver app;
        app.open("8 5 3 from 8 0 0 -> 4 4 0\n");
        app.press(Qt::Key_3, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Up, Qt::Key_A, Qt::Key_3}) {
            app.press(key);
        }
        app.finishMoving();
        QCOMPARE(app.scene(), "Jug A holds 5 of 8. Jug B holds 0 of 5. Jug C holds 3 of 3.");
        for (int press = 0; press < 2 * 7; ++press) {
            app.press(Qt::Key_H);
            app.finishMoving();
        }
        VERIFY_CONTAINS(app.caption(), "The jugs hold (4, 4, 0): solved.");
    }

    void aLongSearchRunsInTheBackgroundAndListsAllItsLines() {
        Driver app;
        app.open("20000 10001 9999 from 20000 0 0 -> 10000 10000 0\n3 5 -> 4\n");
        app.waitForTasks();
        const Step length = app.workspace.player.timeline()->length();
        QCOMPARE(length, 19'999);
        QCOMPARE(app.rowText("Output", length), "success\n");
        QCOMPARE(app.rowText("Output", length + 1), "fill B\n");
        app.press(Qt::Key_3, Qt::ControlModifier);
        app.waitForTasks();
        app.press(Qt::Key_S);
        QCOMPARE(app.workspace.player.timeline()->length(), length);
    }

private:
    std::optional<Home> m_home;
};

const Registration<PouringTest> registration;

} // namespace pouring_test

#include "pouring_test.moc"
