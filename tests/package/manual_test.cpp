// The manual's examples do what it says, and its links lead somewhere.

#include "tests/support/fixtures.h"
#include "tests/support/registration.h"

#include <QDir>
#include <QRegularExpression>

namespace manual_test {

using namespace pourslide::testing;

namespace {

QStringList pagesOfManual() {
    QStringList pages{POURSLIDE_SOURCE "/README.md"};
    for (const QFileInfo& page : QDir(POURSLIDE_SOURCE "/docs").entryInfoList({"*.md"})) {
        pages << page.filePath();
    }
    return pages;
}

/// The anchors of a page's headings, as GitHub makes them.
QStringList anchorsIn(const QString& page) {
    QStringList anchors;
    for (const auto& heading :
         QRegularExpression("^#+ (.+)$", QRegularExpression::MultilineOption).globalMatch(contentsOf(page))) {
        anchors << heading.captured(1)
                       .toLower()
                       .remove(QRegularExpression(R"([^\p{L}\p{N} -])"))
                       .replace(' ', '-');
    }
    return anchors;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void consoleExamplesPrintWhatTheyShow_data() {
        QTest::addColumn<QString>("text");
        for (const QString& page : pagesOfManual()) {
            if (const QString text = contentsOf(page); text.contains("```console")) {
                QTest::newRow(qPrintable(QFileInfo(page).fileName())) << text;
            }
        }
    }

    /// The examples of a page share a folder. One that only shows a file, with `cat`, makes that file.
    void consoleExamplesPrintWhatTheyShow() {
        QFETCH(QString, text);
        const Scratch folder;
        static const QRegularExpression blocks(R"(```console\n([\s\S]*?)```)");
        static const QRegularExpression examples(R"(\$ (.+)\n((?:(?!\$ ).*\n)*))");
        for (const auto& block : blocks.globalMatch(text)) {
            for (const auto& example : examples.globalMatch(block.captured(1))) {
                const QString command = example.captured(1);
                if (command.startsWith("cat ") && !QFile::exists(folder.filePath(command.mid(4)))) {
                    folder.write(command.mid(4), example.captured(2).toUtf8());
                    continue;
                }
                const Outcome outcome =
                    runProgram("/bin/sh", {"-c", "exec 2>&1; PATH=$0:$PATH; " + command, POURSLIDE_BIN}, {},
                               {.folder = folder.path()});
                QVERIFY2(outcome.out == example.captured(2).toUtf8(),
                         qPrintable(command + " prints:\n" + outcome.out));
            }
        }
    }

    void everyLinkLeadsToAFileAndAHeading() {
        static const QRegularExpression links(R"(\]\((?!https?:)([^)#]*)(?:#([^)]+))?\))");
        for (const QString& page : pagesOfManual()) {
            for (const auto& link : links.globalMatch(contentsOf(page))) {
                const QString target =
                    link.captured(1).isEmpty() ? page : QFileInfo(page).dir().filePath(link.captured(1));
                QVERIFY2(QFile::exists(target) &&
                             (link.captured(2).isEmpty() || anchorsIn(target).contains(link.captured(2))),
                         qPrintable(page + ": " + link.captured()));
            }
        }
    }
};

const Registration<ManualTest> registration;

} // namespace manual_test

#include "manual_test.moc"
