#include "core/text/failure.h"
#include "core/text/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/registration.h"

#include <filesystem>
#include <fstream>
#include <unistd.h>

namespace files_test {

using namespace pourslide;
using namespace pourslide::testing;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void onlyARegularFileIsReplaced() {
        const Scratch folder;
        const QString pipe = folder.pipe("f.png");
        QVERIFY(QFile::link(pipe, folder.filePath("link")));
        for (const QString& path : {pipe, folder.filePath("link"), folder.path()}) {
            QVERIFY_THROWS_EXCEPTION(Failure, writeAtomically(path, "x"));
        }
        QVERIFY(std::filesystem::is_fifo(pipe.toStdString()));
    }

    void aWritableFileInAReadOnlyFolderIsSaved() {
        const Scratch folder;
        const QString path = folder.write("a.in", "the old text");
        std::filesystem::permissions(path.toStdString(), std::filesystem::perms(0666));
        std::filesystem::permissions(folder.path().toStdString(), std::filesystem::perms(0555));
        // No folder is read-only to root, so root becomes nobody for a while.
        const uid_t user = geteuid();
        QCOMPARE(user == 0 ? setresuid(65534, 65534, 0) : 0, 0);
        const QScopeGuard restore([&] {
            QCOMPARE(setresuid(user, user, user), 0);
            std::filesystem::permissions(folder.path().toStdString(), std::filesystem::perms(0700));
        });
        QVERIFY_THROWS_EXCEPTION(Failure, writeAtomically(folder.filePath("new"), "x"));
        const auto giveUp = [](QIODevice& file) {
            file.write("new");
            throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeAtomically(path, giveUp));
        QCOMPARE(contentsOf(path), "the old text");
        for (const QByteArray& text : {QByteArray("short"), QByteArray(3'000'000, 'x'), QByteArray()}) {
            writeAtomically(path, text);
            QVERIFY(contentsOf(path) == text);
        }
    }

    void aFileWhoseNameIsInGbkIsFound() {
        const Scratch folder;
        const std::string path = folder.path().toStdString() + "/\xB5\xB9\xCB\xAE.in";
        std::ofstream(path) << "3 5 3\n";
        const Outcome run = runProgram(
            "/bin/sh", {"-c", R"("$0" answer "$1"/*.in)", POURSLIDE_BIN "/pourslide-cli", folder.path()});
        std::filesystem::remove(path);
        QCOMPARE(run.out, "fill A\nsuccess\n");
    }

    void readingASilentPipeCanBeCancelled() {
        const Scratch folder;
        const QString pipe = folder.pipe("pipe");
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = readBytes(pipe, progress));
        QFile writer(pipe);
        QVERIFY(writer.open(QIODevice::ReadWrite));
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = readBytes(pipe, progress));
    }
};

const Registration<FilesTest> registration;

} // namespace files_test

#include "files_test.moc"
