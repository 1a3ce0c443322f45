#include "tests/support/fixtures.h"
#include "tests/support/processes.h"
#include "tests/support/registration.h"

#include <QDir>

#include <csignal>

namespace limits_test {

using namespace pourslide::testing;

namespace {

/// Runs a line of shell in `folder`, with the project's programs on the PATH.
Outcome shell(const Scratch& folder, const QString& line) {
    return runProgram("/bin/sh",
                      {"-c", "cd \"$0\"; PATH=$1:$PATH; POURSLIDE_HOME=$0; export POURSLIDE_HOME; " + line,
                       folder.path(), POURSLIDE_BIN});
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aSystemThatCannotMeasureMemorySaysSoInTheVerdict() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer needs /proc");
#endif
        const QString withoutProc = "bwrap --dev-bind / / --tmpfs /proc ";
        if (shell({}, withoutProc + "true").exitCode != 0) {
            QSKIP("bubblewrap does not work here");
        }
        const QString stress =
            "pourslide-cli stress --problem jugs --runs 2 -- " + testProgram("jug_solution") + " jugs";
        const Outcome unmeasured = shell({}, withoutProc + stress);
        QCOMPARE(unmeasured.exitCode, 0);
        VERIFY_CONTAINS(unmeasured.err, "the memory limit was not enforced");
        QVERIFY(!shell({}, stress).err.contains("not enforced"));
    }

    void everyLimitHoldsUnderAMemoryCap_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QByteArray>("said");
        const auto row = [](const char* name, const char* line, const char* said) {
            QTest::newRow(name) << line << QByteArray(said);
        };
        row("an endless pipe", "yes 3 5 4 | pourslide-cli answer", "256 MiB");
        row("an endless device", "pourslide-cli answer /dev/zero", "256 MiB");
        row("an endless output", "echo 3 5 4 >a; yes fill A | pourslide-cli check a -", "256 MiB");
        row("too many steps", "echo 1 1000000000 500000000 | pourslide-cli answer", "--count");
        row("too many errors", "yes '3 5 -4' | head -n 1000000 | pourslide-cli answer", "999900 more");
        row("too little memory", "ulimit -v 300000; pourslide-cli tables build", "not enough memory");
    }
    void everyLimitHoldsUnderAMemoryCap() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer needs more addresses than the cap allows");
#endif
        QFETCH(QString, line);
        QFETCH(QByteArray, said);
        const Outcome outcome = shell({}, "ulimit -v 1000000; " + line);
        VERIFY_CONTAINS(outcome.err, said);
        QCOMPARE(outcome.exitCode, 3);
    }

    void aFileThatCannotBeWrittenInFullKeepsTheOldOne() {
        const Scratch folder;
        folder.write("a.in", "3 5 4");
        for (const QString name : {"a.png", "a.svg", "a.gif", "a.pdf"}) {
            const QString path = folder.write(name, "old");
            const Outcome outcome = shell(folder, "ulimit -f 4; pourslide a.in --to 1 --export " + name);
            VERIFY_CONTAINS(outcome.err, "cannot write the file: File too large");
            QCOMPARE(outcome.exitCode, 3);
            QCOMPARE(contentsOf(path), "old");
        }
        QCOMPARE(folder.names().filter("a.").size(), 5);
    }

    void aReadOnlyFolderIsAnError() {
        const Scratch folder;
        folder.write("a.in", "3 5 4");
        const Outcome outcome =
            shell(folder, "pourslide a.in --export /proc/a.png"); // Read-only for root too.
        VERIFY_CONTAINS(outcome.err, "/proc/a.png: error: cannot write");
        QCOMPARE(outcome.exitCode, 3);
    }

    void ctrlCLeavesNoPartialFile() {
        const Scratch folder;
        QProcess process;
        process.start(POURSLIDE_BIN "/pourslide",
                      {folder.write("a.in", "1 1000 290"), "--export", folder.write("a.gif", "old")});
        QVERIFY(process.waitForStarted());
        QTRY_VERIFY_WITH_TIMEOUT(isWritingIn(process, folder), 300'000);
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished(300'000));
        QCOMPARE(process.exitCode(), SIGINT);
        QCOMPARE(folder.names(), QStringList({"a.gif", "a.in"}));
        QCOMPARE(contentsOf(folder.filePath("a.gif")), "old");
    }

    void noDisplayIsAMessage() {
        const Outcome outcome = runProgram("pourslide", {});
        VERIFY_CONTAINS(outcome.err, "cannot open a display");
        QCOMPARE(outcome.exitCode, 3);
    }

    void reportsOutputThatCannotBeWritten_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("full disk") << "\"$0\" answer >/dev/full; echo code $? >&2";
        QTest::newRow("closed pipe") << "(\"$0\" answer; echo code $? >&2) | true";
    }
    void reportsOutputThatCannotBeWritten() {
        QFETCH(QString, script);
        const Outcome run =
            runProgram("/bin/sh", {"-c", script, POURSLIDE_BIN "/pourslide-cli"}, "1 1000000 500000");
        VERIFY_CONTAINS(run.err, "<stdout>: error: cannot write");
        VERIFY_CONTAINS(run.err, "code 3");
    }

    void ctrlCStopsTheProgramToo() {
        const Scratch folder;
        QProcess stress;
        stress.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        stress.start(POURSLIDE_BIN "/pourslide-cli",
                     {"stress", "--problem", "jugs", "--timeout", "600", "--", "/bin/sh", "-c",
                      R"(exec "$0" hang 2>"$1")", testProgram("misbehaving"), folder.write("ids", "")});
        QTRY_COMPARE(contentsOf(folder.filePath("ids")).count('\n'), 3);
        kill(static_cast<pid_t>(stress.processId()), SIGINT);
        QVERIFY(stress.waitForFinished());
        QCOMPARE(stress.exitStatus(), QProcess::CrashExit);
        for (const QString& id :
             QString(contentsOf(folder.filePath("ids"))).split('\n', Qt::SkipEmptyParts)) {
            QTRY_VERIFY(!isAlive(id));
        }
    }

private:
    /// The file that is being written may have no name yet, so this looks at what the process holds open.
    static bool isWritingIn(const QProcess& process, const Scratch& folder) {
        const QDir open(QString("/proc/%1/fd").arg(process.processId()));
        return std::ranges::any_of(open.entryInfoList(QDir::System | QDir::Files),
                                   [&](const QFileInfo& entry) {
                                       return entry.symLinkTarget().startsWith(folder.path()) &&
                                              !entry.symLinkTarget().endsWith(".in");
                                   });
    }
};

const Registration<LimitsTest> registration;

} // namespace limits_test

#include "limits_test.moc"
