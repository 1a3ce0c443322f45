// Each folder beside this file holds what one release printed and stored. Its files never change.

#include "core/tables/table_store.h"
#include "tests/support/driver.h"
#include "tests/support/registration.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QSplitter>

namespace release_test {

using namespace pourslide;
using namespace pourslide::testing;

namespace {

QDir release() {
    return {POURSLIDE_SOURCE "/tests/release/0.1"};
}

} // namespace

class ReleaseTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }

    void itsCommandsReplay_data() {
        QTest::addColumn<QJsonObject>("command");
        int number = 0;
        for (const QByteArray& line :
             contentsOf(release().filePath("commands.jsonl")).trimmed().split('\n')) {
            QTest::addRow("line %d", ++number) << QJsonDocument::fromJson(line).object();
        }
        QCOMPARE(number, 29);
    }

    void itsCommandsReplay() {
        QFETCH(const QJsonObject, command);
        const Scratch folder;
        const QJsonObject files = command["files"].toObject();
        QStringList arguments;
        for (const QString& word : command["arguments"].toVariant().toStringList()) {
            arguments << (files.contains(word) ? folder.write(word, files[word].toString().toUtf8()) : word);
        }
        const Outcome outcome = cli(arguments, command["stdin"].toString().toUtf8());
        const QByteArray start = command["stdout_starts"].toString().toUtf8();
        QCOMPARE(outcome.exitCode, command["exit"].toInt(-2));
        QCOMPARE(outcome.out.left(start.size()), start);
    }

    void itsSettingsOpen() {
        install("pourslide.ini", "settings");
        Workspace workspace;
        MainWindow window(workspace);
        window.start({});
        QVERIFY(workspace.preferences.theme().isDark);
        QCOMPARE(workspace.player.speed(), 2.0);
        // Qt applies a geometry only on a screen like the one that it was stored on.
        QCOMPARE(workspace.preferences.layout(Layout::Geometry).left(6), window.saveGeometry().left(6));
        QVERIFY(std::ranges::any_of(window.findChildren<QSplitter*>(), [&](const QSplitter* splitter) {
            return splitter->saveState() == workspace.preferences.layout(Layout::Columns);
        }));
    }

    void itsDraftOpens() {
        install("draft.json", "data/drafts");
        const Driver app;
        QCOMPARE(app.text(), "3 5 4\n17 23 11");
        QCOMPARE(app.workspace.document.title(), "Untitled");
        QCOMPARE(app.workspace.document.input()->problem().id(), "jugs");
        QVERIFY(app.window.isWindowModified());
    }

    void itsTablesOpenAndServe() {
        const QStringList names = release().entryList({"*.table"});
        for (const QString& name : names) {
            install(name, "cache");
        }
        QCOMPARE(TableStore::ofUser()->verify(slide::usualSet({3, 3}), Progress()), TableState::Ready);
        QVERIFY(cli({"solve"}, "8 6 7 2 5 4 3 0 1").out.startsWith("31\t31\t"));
        QCOMPARE(QDir(TableStore::ofUser()->folder()).entryList(QDir::Files), names);
    }

private:
    void install(const QString& name, const QString& folder) {
        QDir(m_home->path()).mkpath(folder);
        m_home->write(folder + '/' + name, contentsOf(release().filePath(name)));
    }

    std::optional<Home> m_home;
};

const Registration<ReleaseTest> registration;

} // namespace release_test

#include "release_test.moc"
