// A student's homework in the window: a format of its own, and the trace of its search.

#include "tests/support/driver.h"
#include "tests/support/registration.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTextBrowser>

namespace own_search_test {

using namespace pourslide;
using namespace pourslide::testing;

namespace {

QString pageOf(const Driver& app, const QString& name) {
    return app.find<QTextBrowser>(name)->toPlainText();
}

void openTrace(Driver& app, const QByteArray& trace) {
    app.chooseNextFile(app.files.write("mine.trace", trace));
    app.entry("openTrace")->trigger();
    app.waitForTasks();
}

QString homeworkWith(const Driver& app, const QString& name, const QByteArray& bug) {
    return app.files.write(name, contentsOf(POURSLIDE_SOURCE "/tests/programs/homework/" + name)
                                     .replace("else \"\"", "else \"" + bug + '"'));
}

} // namespace

class OwnSearchTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }

    void anAnswerInAnyFormPlaysUpToTheStepThatFailsAndTheCauseStandsOnce() {
        Driver app;
        app.open("3 5 4\n");
        QApplication::clipboard()->setText("<b>Path</b>: (0,0) -> (0,5) -> (3,2) -> (1,3)");
        app.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        app.waitForTasks();
        const QString cause = "no operation leads from (3, 2) to (1, 3)";
        VERIFY_CONTAINS(pageOf(app, "Verdict"), cause);
        VERIFY_CONTAINS(pageOf(app, "Verdict"), "read as 4 states");
        VERIFY_CONTAINS(pageOf(app, "Verdict"), "To find the cause, print a trace");
        QCOMPARE(app.workspace.player.step(), 2);
        QVERIFY(!app.caption().contains(cause) && !app.scene().contains(cause));
        VERIFY_CONTAINS(app.rowText("Comparison", 0), "<b>Path</b>");
    }

    void aRunsTraceIsFoundAndItsFaultIsOneClickAway() {
        SKIP_WITHOUT_TOOL_FOR("py");
        Driver app;
        app.open("2 2 2\n4 3 2\n");
        app.workspace.preferences.setProgram(homeworkWith(app, "jugs_bfs.py", "missing-operation"));
        app.press(Qt::Key_F9);
        app.waitForTasks();
        VERIFY_CONTAINS(pageOf(app, "Your search"), "never tries pouring B into A");
        app.click("Go to the Error");
        app.waitForTasks();
        QCOMPARE(app.workspace.selection.index(), 1);
        VERIFY_CONTAINS(
            app.caption(),
            "Line 8 of the trace: (1, 0) is expanded at depth 3, while (3, 0) is still in the frontier");
        app.press(Qt::Key_Home);
        app.press(Qt::Key_Right);
        VERIFY_CONTAINS(app.caption(), "Line 3 of the trace expands (0, 0).");

        app.click("Race");
        app.waitForTasks();
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.scene(), "Your search; 6; 6; 8; 3; 2 above the optimum");
        app.click("Close Your Search");
        QVERIFY(!app.workspace.search.plan().traced);
    }

    void aTraceFromAFileIsCheckedAsTheChosenAlgorithmAndAnEditIsFollowed() {
        Driver app;
        app.open("4 3 2\n");
        openTrace(app, "(0,0)\n(0,3)\n(3,0)\n(3,3)\n(4,2)\n");
        VERIFY_CONTAINS(pageOf(app, "Your search"), "right for a depth-first search");
        QTest::keyClick(app.find<QComboBox>("Intended algorithm"), Qt::Key_Down);
        app.waitForTasks();
        VERIFY_CONTAINS(pageOf(app, "Your search"), "A correct search would not print line 3");
        app.workspace.document.replace({2, 3}, "5");
        app.waitForTasks();
        VERIFY_CONTAINS(pageOf(app, "Your search"), "A correct search would not print line 2");
        app.press(Qt::Key_F8);
        app.waitForTasks();
        VERIFY_CONTAINS(app.caption(), "No state that was expanded before leads to (0, 3)");
        openTrace(app, "nothing");
        VERIFY_CONTAINS(app.notice(), "no line of the trace holds a state");
    }

    void theOwnFormatComesFirstAndTakesATemplate() {
        SKIP_WITHOUT_TOOL_FOR("py");
        Driver app({.offersJobs = true});
        bool refusesOtherPlaceholders = false;
        QString first;
        app.onDialog([&](QWidget* dialog) {
            first = dialog->findChild<QListWidget*>()->item(0)->text();
            QTest::keyClicks(dialog->focusWidget(), "own board");
            const auto fields = dialog->findChildren<QLineEdit*>();
            QLineEdit* field = *std::ranges::find(fields, "Input template", &QWidget::accessibleName);
            QTest::keyClicks(field, "{A}");
            refusesOtherPlaceholders =
                !dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled();
            field->clear();
            QTest::keyClicks(field, "{rows}");
            app.chooseNextFile(homeworkWith(app, "eight_astar.py", "blank-wraps"));
            QTest::keyClick(field, Qt::Key_Return);
        });
        app.click("Find Out Why My Program Fails");
        app.waitForTasks();
        QCOMPARE(first, "My course's own format");
        QVERIFY(refusesOtherPlaceholders);
        VERIFY_CONTAINS(app.scene(), " of 100. The test ended");
        VERIFY_CONTAINS(pageOf(app, "Your search"), "The blank wraps");
        app.click("Go to the Error");
        app.waitForTasks();
        VERIFY_CONTAINS(app.caption(), "The nearest legal state is");
        QCOMPARE(Preferences().inputTemplate(problemWithId("board")), "{rows}");
    }

    void theHelpCopiesTheLineForEachLanguage() {
        Driver app;
        app.open("4 3 2\n");
        openTrace(app, "(0,0)\n");
        QStringList copied;
        app.onDialog([&](QWidget* dialog) {
            for (QPushButton* button : dialog->findChild<QTextBrowser*>()->findChildren<QPushButton*>()) {
                QTest::keyClick(button, Qt::Key_Space);
                copied << QApplication::clipboard()->text();
            }
            dialog->close();
        });
        app.press(Qt::Key_F1);
        QCOMPARE(copied.size(), 9);
        QCOMPARE(copied.first(), "import sys; print(a, b, file=sys.stderr)");
    }

private:
    std::optional<Home> m_home;
};

const Registration<OwnSearchTest> registration;

} // namespace own_search_test

#include "own_search_test.moc"
