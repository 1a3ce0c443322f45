#include "core/platform/handle_windows.h"
#include "core/run/trial.h"
#include "core/run/trial_explanation.h"
#include "tests/support/fixtures.h"
#include "tests/support/processes.h"
#include "tests/support/registration.h"

#include <QtEndian>

#include <tlhelp32.h>

namespace system_test {

using namespace pourslide;
using namespace pourslide::testing;

namespace {

QStringList idsOfMisbehaving() {
    const platform::Handle all = platform::owned(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    QStringList ids;
    PROCESSENTRY32W entry{sizeof entry};
    for (BOOL more = Process32FirstW(all.get(), &entry); more != 0;
         more = Process32NextW(all.get(), &entry)) {
        if (QString::fromWCharArray(entry.szExeFile) == "interrupted.exe") {
            ids << QString::number(entry.th32ProcessID);
        }
    }
    return ids;
}

int subsystemOf(const QString& program) {
    const QByteArray image = contentsOf(QDir(POURSLIDE_BIN).filePath(program));
    const auto start = qFromLittleEndian<quint32>(image.constData() + offsetof(IMAGE_DOS_HEADER, e_lfanew));
    return qFromLittleEndian<quint16>(image.constData() + start +
                                      offsetof(IMAGE_NT_HEADERS64, OptionalHeader.Subsystem));
}

} // namespace

class SystemTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheCommandLineHasAConsole() {
        QCOMPARE(subsystemOf("pourslide.exe"), IMAGE_SUBSYSTEM_WINDOWS_GUI);
        QCOMPARE(subsystemOf("pourslide-cli.exe"), IMAGE_SUBSYSTEM_WINDOWS_CUI);
        const Run checked =
            run({testProgram("misbehaving"), {"console"}}, {}, {.time = std::chrono::minutes(1)}, Progress());
        QCOMPARE(checked.out, "no window");
    }

    void aStackOverflowIsSaidInWords() {
        Progress unwatched;
        const Trial trial = tryProgram({testProgram("misbehaving")}, inputOf("3 5 4"),
                                       {.timeLimit = std::chrono::minutes(1)}, unwatched);
        VERIFY_CONTAINS(explain(trial), "RE The program crashed: its stack overflowed");
    }

    void theCompilerOfAnIdeIsFoundOffThePath() {
        const Scratch programs;
        qputenv("ProgramFiles", programs.path().toLocal8Bit());
        for (const QString place : {"Dev-Cpp/MinGW64/bin", "CodeBlocks/MinGW/bin", "msys64/ucrt64/bin"}) {
            QVERIFY(QDir(programs.path()).mkpath(place));
            const QString compiler = programs.write(place + "/g++.exe", "me");
            const QList<Tool> found = toolsFor(languageWith(Language::Id::Cpp));
            QCOMPARE(std::ranges::count(found, "me",
                                        [](const Tool& tool) {
                                            return QFileInfo(tool.path).size() == 2 ? contentsOf(tool.path)
                                                                                    : QByteArray();
                                        }),
                     1);
            QVERIFY(QFile::remove(compiler));
        }
    }

    void ctrlCStopsTheProgramToo() {
        const Scratch folder;
        QVERIFY(QFile::copy(testProgram("misbehaving"), folder.filePath("interrupted.exe")));
        // It reaches all the programs of a console, so this takes one of its own, and bears it.
        FreeConsole();
        QVERIFY(AllocConsole());
        SetConsoleCtrlHandler(nullptr, FALSE);
        SetConsoleCtrlHandler([](DWORD /*event*/) { return TRUE; }, TRUE);
        QProcess stress;
        stress.setCreateProcessArgumentsModifier(
            [](QProcess::CreateProcessArguments* creation) { creation->flags &= ~CREATE_NO_WINDOW; });
        stress.start(POURSLIDE_BIN "/pourslide-cli", {"stress", "--problem", "jugs", "--timeout", "600", "--",
                                                      folder.filePath("interrupted.exe"), "hang"});
        QTRY_COMPARE_WITH_TIMEOUT(idsOfMisbehaving().size(), 3, 60'000);
        const QStringList ids = idsOfMisbehaving();
        QVERIFY(GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0));
        QVERIFY(stress.waitForFinished());
        QCOMPARE(static_cast<DWORD>(stress.exitCode()), STATUS_CONTROL_C_EXIT);
        QVERIFY(std::ranges::none_of(ids, isAlive));
    }
};

const Registration<SystemTest> registration;

} // namespace system_test

#include "system_test.moc"
