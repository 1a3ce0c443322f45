#include "tests/support/fixtures.h"
#include "tests/support/registration.h"

#include <QTest>

namespace search_command_test {

using namespace pourslide;
using namespace pourslide::testing;

namespace {

constexpr const char* textbookBoard = "724506831 -> 012345678\n";

Outcome searchOf(const QByteArray& input, const QString& flags) {
    return cli(QStringList("search") + flags.split(u' ', Qt::SkipEmptyParts), input);
}

/// The rows beneath the header, with spaces for tabs.
QByteArrayList rowsOf(const QByteArray& input, const QString& flags) {
    return searchOf(input, flags).out.trimmed().replace('\t', ' ').split('\n').mid(1);
}

} // namespace

class SearchCommandTest : public QObject {
    Q_OBJECT

private slots:
    void countsAreThoseOfTheManual_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QByteArray>("counts");
        const auto row = [](const char* input, const char* flags, const char* counts) {
            QTest::newRow(counts) << QByteArray(input) << flags << QByteArray(counts);
        };
        row(textbookBoard, "", "bfs - found 26 26 171711 458204");
        row(textbookBoard, "--algorithm dfs", "dfs - found 77228 77228 81155 227184");
        row(textbookBoard, "--algorithm greedy", "greedy manhattan found 56 56 405 1113");
        row(textbookBoard, "--algorithm astar --heuristic misplaced",
            "astar misplaced found 26 26 31776 86001");
        row(textbookBoard, "--algorithm astar", "astar manhattan found 26 26 1480 3940");
        row("187432650", "", "bfs - exhausted - - 181440 483840");
        row("3 5 -> 4", "", "bfs - found 6 6 13 46");
        row("8 5 3 from 8 0 0 -> 4 4 0", "", "bfs - found 7 7 14 50");
        row("8 5 3 from 8 0 0 -> 4 4 0", "--algorithm ucs --cost water", "ucs - found 7 22 15 54");
    }
    void countsAreThoseOfTheManual() {
        QFETCH(QByteArray, input);
        QFETCH(QString, flags);
        QFETCH(QByteArray, counts);
        VERIFY_CONTAINS(rowsOf(input, flags).value(0), "1 " + counts + ' ');
    }

    void thereIsARowForEachCaseAlgorithmAndHeuristicThatApplies() {
        QCOMPARE(
            searchOf("3 5 4", "").out,
            "case\talgorithm\theuristic\tresult\tlength\tcost\texpanded\tgenerated\tfrontier\n1\tbfs\t-\tfound\t6\t6\t13\t46\t3\n");
        const QString flags = "--algorithm bidirectional,ucs,idastar --heuristic none,conflict";
        QCOMPARE(rowsOf("123456708\n123450786\n", flags).size(), 8);
        QCOMPARE(rowsOf("3 5 4", flags).size(), 2);
        VERIFY_CONTAINS(searchOf("3 5 4", flags).err, "<stdin>:1:1: warning: bidirectional");
        VERIFY_CONTAINS(rowsOf("3 5 4", "--algorithm astar").value(0), "1 astar none found 6");
        VERIFY_CONTAINS(rowsOf(boardCase, "--algorithm astar").value(0), "found 5 5");
    }

    void aLimitIsNoError() {
        QCOMPARE(searchOf("3 5 4", "--max-states 12").exitCode, 0);
        VERIFY_CONTAINS(rowsOf("3 5 4", "--max-states 12").value(0), "limit - - 12 ");
        VERIFY_CONTAINS(rowsOf("3 5 4", "--max-states 13").value(0), "found 6 6 13 ");
    }

    void aTraceHasARowForEachExpansionInTheChosenOrder() {
        QCOMPARE(rowsOf("123405786", "--trace --algorithm astar"),
                 QByteArrayList({"1 123405786 0 2 -", "2 123450786 1 1 123405786"}));
        QCOMPARE(rowsOf("3 5 4", "--trace").size(), 13);
        QCOMPARE(rowsOf("3 5 4", "--trace --goal-test generated").size(), 12);
        QCOMPARE(rowsOf("3 5 4", "--trace --order fillB").value(1), "2 (0, 5) 1 - (0, 0)");
        QCOMPARE(rowsOf("123405786", "--trace --order L,R").value(1), "2 123045786 1 - 123405786");
    }

    void badOptionsAreNamed() {
        for (const QString flags : {"--algorithm bfs,best", "--heuristic euclid", "--weight -1",
                                    "--weight nan", "--max-states 0", "--goal-test late", "--order up"}) {
            const Outcome outcome = searchOf("3 5 4", flags);
            QCOMPARE(outcome.exitCode, 3);
            VERIFY_CONTAINS(outcome.err, flags.section(u' ', 0, 0).toUtf8() + " takes");
        }
    }
};

const Registration<SearchCommandTest> registration;

} // namespace search_command_test

#include "search_command_test.moc"
