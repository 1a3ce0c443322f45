#include "tests/support/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QTextBrowser>

using namespace pourslide;
using namespace pourslide::testing;

namespace {

void paste(Driver& app, const QString& output) {
    QApplication::clipboard()->setText(output);
    app.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
    app.waitForTasks();
}

QString verdict(const Driver& app) {
    return app.find<QTextBrowser>("Verdict")->toPlainText();
}

} // namespace

class CheckingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }

    void aPresentationErrorIsShownAtItsByte() {
        Driver app;
        app.open(QByteArray(boardCase).repeated(2));
        paste(app, answers(*app.workspace.document.input()) + '\n');
        QCOMPARE(app.workspace.selection.index(), 1);
        QVERIFY(app.rowText("Cases", 0).endsWith("AC") && app.rowText("Cases", 1).endsWith("PE"));
        VERIFY_CONTAINS(verdict(app), "A blank line after the last case.");
        QCOMPARE(app.rowText("Comparison", 7), "|14|\n");
        QCOMPARE(app.find<RowView>("Comparison")->row(7)[2].markedColumn.value(), 0);
        app.entry("lenient")->trigger();
        app.waitForTasks();
        QVERIFY(verdict(app).startsWith("Accepted"));
    }

    void wrongCellsAreMarked() {
        Driver app;
        app.open(boardCase);
        paste(app, QString(boardAnswer).replace("D   B", "D B  "));
        QCOMPARE(app.caption(), "This is the right board. Your output differs in the 2 marked cells.");
    }

    void theUsersOwnStepsPlayUpToTheFault() {
        Driver app;
        app.open("3 5 4\n");
        paste(app, "fill A\npour A B\n<b>oops</b>\nfill A\nsuccess\n");
        QCOMPARE(app.workspace.player.timeline()->length(), 2);
        QCOMPARE(app.scene(), "Jug A holds 0 of 3. Jug B holds 3 of 5.");
        VERIFY_CONTAINS(verdict(app), "\"<b>oops</b>\" is no part of an answer");
    }

    void aProgramRunsAndOneKeyRunsItAgain() {
        Driver app;
        app.open("3 5 3\n");
        app.chooseNextFile(app.files.write("a.c", "int main(void) { return oops; }"));
        app.press(Qt::Key_F9);
        app.waitForTasks();
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("Messages")->toPlainText(), "oops");
        app.files.write(
            "a.c",
            "#include <stdio.h>\nint main(void) { fputs(\"thinking\", stderr); puts(\"fill A\\nsuccess\"); }");
        app.press(Qt::Key_F9);
        app.waitForTasks();
        QVERIFY(verdict(app).startsWith("Accepted"));
        QCOMPARE(app.find<QPlainTextEdit>("Standard error")->toPlainText(), "thinking");
    }

    void whatStressFindsOpensInThePlayer() {
        Driver app({.problem = &problemWithId("uva571")});
        app.workspace.preferences.setProgram(testProgram("jug_solution")); // It takes either jug.
        app.press(Qt::Key_F9, Qt::ShiftModifier);
        app.waitForTasks();
        VERIFY_CONTAINS(verdict(app), "The target is in jug A");
        app.click("Open in the Player");
        QCOMPARE(app.text(), "1 1 1\n");
        VERIFY_CONTAINS(app.caption(), "jug B does not hold 1");
    }

    void cancelStopsAProgramThatHangs() {
        Driver app;
        app.workspace.preferences.setProgram(app.files.write("hang.py", "import time\ntime.sleep(600)"));
        app.workspace.preferences.setTrialOptions({.timeLimit = std::chrono::seconds(600)});
        app.press(Qt::Key_F9);
        QTRY_VERIFY(app.window.findChild<QWidget*>("running")->isVisible());
        app.click("Cancel");
        app.waitForTasks();
        QVERIFY(!app.workspace.check.trial());
    }

private:
    std::optional<Home> m_home;
};

QTEST_MAIN(CheckingTest)
#include "checking_test.moc"
