#include "core/run/sandbox.h"
#include "tests/support/driver.h"
#include "tests/support/registration.h"
#include "tests/support/students.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace marking_test {

using namespace pourslide;
using namespace pourslide::testing;

namespace {

/// The right solution, which first runs `statements`.
QByteArray rightAfter(const QByteArray& statements) {
    return "#include <cstdio>\n#include <cstdlib>\n#include <unistd.h>\nstatic int before = [] { " +
           statements + " return 0; }();\n" + slideSource();
}

QByteArray rowOf(const Outcome& outcome, const QByteArray& student) {
    return outcome.out.mid(outcome.out.indexOf('\n' + student + ',') + 1).split('\n').constFirst();
}

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        m_home.emplace();
        m_class.emplace();
        m_home->write("1.in", QByteArray(boardCase) + "Z\n");
        m_home->write("2.in", QByteArray(boardCase) + boardCase + "Z\n");
    }

    void eachStudentGetsARowAndAPage() {
        QDir(m_class->path()).mkpath("folder/src");
        m_class->write("folder/src/main.cpp", slideSource());
        m_class->write("=1+1.cpp", slideSource());
        m_class->write("<b>.cpp", "int main() { <i> }\n");
        m_class->write("essay.pdf", "%PDF");
        m_class->write("silent.py", "input()\n");
        const Outcome outcome = marked({"--no-sandbox", "--feedback", m_home->filePath("pages")});
        QCOMPARE(outcome.exitCode, 0);
        QVERIFY(outcome.out.startsWith("student,verdict,passed,tests,mistake,"));
        QCOMPARE(rowOf(outcome, "'=1+1"), "'=1+1,AC,2,2,,,");
        QCOMPARE(rowOf(outcome, "folder"), "folder,AC,2,2,,,");
        VERIFY_CONTAINS(rowOf(outcome, "<b>"), ",CE,0,2,");
        VERIFY_CONTAINS(rowOf(outcome, "essay"), ",SKIPPED,0,2,");
        VERIFY_CONTAINS(rowOf(outcome, "silent"), ",WA,0,2,");
        VERIFY_CONTAINS(contentsOf(m_home->filePath("pages/silent.html")), "An input on which it fails");
        const QByteArray page = contentsOf(m_home->filePath("pages/<b>.html"));
        QVERIFY(page.contains("&lt;i&gt;") && !page.contains("<b>") &&
                !page.contains(m_class->path().toUtf8()));
    }

    void withNoSandboxItRefusesUntilItIsTold() {
        m_class->write("a.py", "input()\n");
        const Outcome outcome =
            cli({"mark", "--problem", "uva227", m_class->path()}, {}, {{{"PATH", m_home->path()}}});
        QCOMPARE(outcome.exitCode, 3);
        VERIFY_CONTAINS(outcome.err, "--no-sandbox");
    }

    void aProgramSeesNothingOfOthersAndLeavesNothing() {
        if (const QString refusal = refusalOfSandbox(); !refusal.isEmpty()) {
            QSKIP(qPrintable(refusal));
        }
        const QByteArray test = m_home->filePath("1.in").toUtf8();
        const QByteArray other = m_class->write("right.cpp", slideSource()).toUtf8();
        const QByteArray trace = m_home->filePath("left").toUtf8();
        m_class->write("looks.cpp", rightAfter("if (fopen(\"" + test + "\", \"r\") || fopen(\"" + other +
                                               "\", \"r\") || fopen(\"" + trace + "\", \"w\")) _exit(1);"));
        m_class->write("copies.cpp", "#include \"right.cpp\"\n");
        const Outcome confined = marked({});
        VERIFY_CONTAINS(rowOf(confined, "looks"), ",AC,2,2,");
        VERIFY_CONTAINS(rowOf(confined, "copies"), ",CE,");
        QVERIFY(!QFile::exists(trace));
        const Outcome free = marked({"--no-sandbox"});
        VERIFY_CONTAINS(rowOf(free, "looks"), ",RE,");
        VERIFY_CONTAINS(rowOf(free, "copies"), ",AC,");
    }

    void aProgramThatMisbehavesCostsOnlyItsOwnRow() {
        if (const QString refusal = refusalOfSandbox(); !refusal.isEmpty()) {
            QSKIP(qPrintable(refusal));
        }
        m_class->write("hangs.c",
                       "#include <time.h>\nint main() { while (clock() < 20 * CLOCKS_PER_SEC) {} }\n");
        m_class->write(
            "floods.c",
            "#include <stdio.h>\nint main() { for (int i = 0; i < 4000000; i++) puts(\"0123456789\"); }\n");
        m_class->write(
            "fills.c",
            "#include <stdio.h>\nchar b[1 << 20];\nint main() { FILE* f = fopen(\"big\", \"w\"); fseek(f, 200 << 20, SEEK_SET); fwrite(b, 1, 1 << 20, f); }\n");
        m_class->write(
            "forks.c",
            "#include <unistd.h>\nint main() { for (int i = 0; i < 200 && fork() > 0; i++) {} sleep(5); }\n");
        m_class->write("right.cpp", slideSource());
        const Outcome outcome = marked({"--timeout", "0.3"});
        VERIFY_CONTAINS(rowOf(outcome, "hangs"), ",TLE,0,2,");
        VERIFY_CONTAINS(rowOf(outcome, "floods"), ",OLE,0,2,");
        VERIFY_CONTAINS(rowOf(outcome, "fills"), ",RE,0,2,");
        VERIFY_CONTAINS(rowOf(outcome, "forks"), "more than 64 processes");
        VERIFY_CONTAINS(rowOf(outcome, "right"), ",AC,2,2,");
    }

    void aRowOfTheWindowsTableOpensThatStudentsFailure() {
        if (const QString refusal = refusalOfSandbox(); !refusal.isEmpty()) {
            QSKIP(qPrintable(refusal));
        }
        m_class->write("right.cpp", slideSource());
        m_class->write("silent.py", "input()\n");
        Driver app;
        app.onDialog([&](QWidget* dialog) {
            QTest::keyClicks(dialog->findChild<QLineEdit*>(), "227");
            app.chooseNextFile(m_class->path());
            QTest::keyClick(dialog->findChild<QLineEdit*>(), Qt::Key_Return);
        });
        app.entry("mark")->trigger();
        auto* table = app.find<QTreeWidget>("Marks");
        QTRY_COMPARE_WITH_TIMEOUT(table->topLevelItemCount(), 2, 120'000);
        QCOMPARE(table->topLevelItem(0)->text(1), "AC");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualItemRect(table->topLevelItem(1)).center());
        QTest::keyClick(table, Qt::Key_Return);
        app.waitForTasks();
        QCOMPARE(app.notice(), "This is the work of silent.");
        QVERIFY(app.workspace.check.trial());
        QCOMPARE(app.workspace.check.trial()->code(), "WA");
        QCOMPARE(app.workspace.document.input()->caseCount(), 1);
        QCOMPARE(app.workspace.preferences.program(), ""); // F9 must not run it outside the sandbox.
    }

    void aFailureOnALargeInputIsShownWithItsStudentsName() {
        Driver app;
        app.open(QByteArray(boardCase).repeated(20'000) + "Z\n");
        app.workspace.check.checkText("Puzzle #1:\n");
        app.waitForTasks();
        const Grade grade{.submission = {.student = "slow"},
                          .result = Grade::Result::Failed,
                          .failure = app.workspace.check.trial()};
        QVERIFY(grade.failure);
        app.open("3 5 4\n", "other.in");
        app.workspace.check.showGrade(grade);
        QCOMPARE(app.text(), "3 5 4\n"); // It is read in the background.
        app.waitForTasks();
        QCOMPARE(app.notice(), "This is the work of slow.");
        QCOMPARE(app.workspace.check.trial()->code(), "WA");
    }

private:
    [[nodiscard]] Outcome marked(const QStringList& flags) const {
        return cli(QStringList{"mark", "--problem", "uva227", "--tests", m_home->path(), m_class->path()} +
                   flags);
    }

    std::optional<Home> m_home;
    std::optional<Scratch> m_class;
};

const Registration<MarkingTest> registration;

} // namespace marking_test

#include "marking_test.moc"
