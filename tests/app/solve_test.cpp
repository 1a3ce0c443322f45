#include "tests/support/fixtures.h"
#include "tests/support/registration.h"

namespace solve_test {

using namespace pourslide;
using namespace pourslide::testing;

class SolveTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("POURSLIDE_HOME", m_home.path().toLocal8Bit()); }

    void boardsAreReadAsPeopleWriteThem_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::newRow("plain") << QByteArray("1 2 3 4 5 6 0 7 8\n");
        QTest::newRow("commas, no final newline") << QByteArray("1,2,3,4,5,6,0,7,8");
        QTest::newRow("BOM, tabs, CRLF") << QByteArray("\xEF\xBB\xBF"
                                                       "1\t2\t3\t4\t5\t6\t0\t7\t8\r\n\r\n");
        QTest::newRow("title, count, comment") << QByteArray("My boards\n1\n1 2 3 4 5 6 0 7 8 # easy\n");
        QTest::newRow("4x4") << QByteArray("1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15\n");
        QTest::newRow("a judge's case") << QByteArray("ABCDE\nFGHIJ\nKLMNO\nPQRST\nUV WX\nAA0\nZ\n");
    }
    void boardsAreReadAsPeopleWriteThem() {
        QFETCH(QByteArray, input);
        const Outcome outcome = cli({"solve"}, input);
        QCOMPARE(outcome.out, "2\t2\tRR\n");
        QCOMPARE(outcome.exitCode, 0);
    }

    void badBoardsAreRefusedWithTheirPlace_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArray>("message");
        const QByteArray good = "1 2 3 4 5 6 7 8 0\n";
        QTest::newRow("repeated") << good + "1 2 3 4 5 6 7 7 0"
                                  << QByteArray("<stdin>:2:15: error: 7 appears twice and 8 is missing");
        QTest::newRow("too large") << good + "1 2 3 4 5 6 7 0 9"
                                   << QByteArray("<stdin>:2:17: error: 9 is too large and 8 is missing");
        QTest::newRow("too few") << good + "1 2 3 4 5 6 7 0"
                                 << QByteArray("<stdin>:2:1: error: a board on one line is 9, 16, 25");
        QTest::newRow("a letter") << QByteArray("l 2 3 4 5 6 7 8 0\n") + good
                                  << QByteArray("<stdin>:1:1: error: \"l\" is not a tile");
        QTest::newRow("wrong count") << "2\n" + good
                                     << QByteArray("<stdin>:1:1: error: this line gives the number of cases");
        QTest::newRow("empty") << QByteArray() << QByteArray("error: the input is empty");
        QTest::newRow("only the end") << QByteArray("Z\n") << QByteArray("error: there is no board");
        QTest::newRow("repeated letter") << QByteArray("AACDE\nFGHIJ\nKLMNO\nPQRST\nUV WX\n0\nZ\n")
                                         << QByteArray("<stdin>:1:1: error: tile A is repeated");
    }
    void badBoardsAreRefusedWithTheirPlace() {
        QFETCH(QByteArray, input);
        QFETCH(QByteArray, message);
        const Outcome outcome = cli({"solve"}, input);
        VERIFY_CONTAINS(outcome.err, message);
        QCOMPARE(outcome.out, "");
        QCOMPARE(outcome.exitCode, 3);
    }

    void anUnsolvableBoardIsAnAnswerWithItsReason() {
        const Outcome outcome = cli({"solve"}, "2 1 3 4 5 6 7 8 0\n1 2 3 4 5 6 7 8 0\n");
        QCOMPARE(outcome.out, "unsolvable\n0\t0\t\n");
        VERIFY_CONTAINS(outcome.err, "wrong order) is 1. That is odd");
        QCOMPARE(outcome.exitCode, 0);
    }

    void theLargeTablesAreNeverBuiltUnasked() {
        QCOMPARE(cli({"solve", "--time", "0.01"}, boardCase).exitCode, 0);
        QVERIFY(cli({"tables", "status"}).out.startsWith("missing"));
        QCOMPARE(cli({"tables", "remove"}).exitCode, 0);
        QCOMPARE(cli({"tables", "melt"}).exitCode, 3);
    }

    void noBoundExceedsAKnownOptimum_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("effort");
        QTest::newRow("4x4, proven") << "korf100.tsv" << "--optimal";
        QTest::newRow("5x5") << "korf50.tsv" << "--time=0.05";
    }
    void noBoundExceedsAKnownOptimum() {
        QFETCH(QString, file);
        QFETCH(QString, effort);
        if (corpusFile(file).isEmpty()) {
            QSKIP("POURSLIDE_CORPUS is not set");
        }
        const QByteArrayList rows = contentsOf(corpusFile(file)).trimmed().split('\n');
        QByteArray input;
        for (const QByteArray& row : rows) {
            input += row.split('\t').at(2) + '\n';
        }
        const QByteArrayList lines = cli({"solve", effort}, input).out.trimmed().split('\n');
        QCOMPARE(lines.size(), rows.size());
        for (qsizetype i = 0; i < rows.size(); ++i) {
            const int optimum = rows[i].split('\t').at(1).toInt();
            const QByteArrayList fields = lines[i].split('\t');
            QVERIFY2(fields.at(1).toInt() <= optimum && fields.at(0).toInt() >= optimum, lines[i]);
            QVERIFY2(effort != "--optimal" || fields.at(0) == fields.at(1), lines[i]);
        }
    }

    void theGoalAndTheNotationCanBeChosen() {
        const QByteArray board = "1 2 3\n4 0 6\n7 5 8\n";
        QCOMPARE(cli({"solve"}, board).out, "2\t2\tBR\n");
        QCOMPARE(cli({"solve", "--notation", "blank"}, board).out, "2\t2\tDR\n");
        QCOMPARE(cli({"solve", "--notation", "tile"}, board).out, "2\t2\tUL\n");
        QCOMPARE(cli({"solve", "--notation", "numbers"}, board).out, "2\t2\t5 8\n");
        QCOMPARE(cli({"solve", "--notation", "tile"}, "1 2 3/4 5 6/0 7 8").out, "2\t2\tL2\n");
        QCOMPARE(cli({"solve", "--notation", "up"}, board).exitCode, 3);
        QVERIFY(cli({"solve", "--optimal", "--goal", "first"}, "724506831").out.startsWith("26\t26\t"));
        QCOMPARE(cli({"answer", "--goal", "first"}, "1 0 2/3 4 5\n1 0/3 2 -> 1 2/3 0").out, "L\nD\n");
        QCOMPARE(cli({"answer", "--goal", "first", "--problem", "poj1077"}, board).exitCode, 3);
    }

    void checkTellsTheJudgeByTheOutput() {
        const Scratch folder;
        const Outcome counted = cli({"check", folder.write("a", "283104765\n"), "-"}, "4\n");
        QVERIFY2(counted.exitCode == 0 && counted.err.contains("luogu1379"), counted.out + counted.err);
        const Outcome pots = cli({"check", folder.write("b", "3 5 3\n"), "-"}, "1\nFILL(1)\n");
        QVERIFY2(pots.exitCode == 0 && pots.err.contains("poj3414"), pots.out + pots.err);
    }

private:
    Scratch m_home;
};

const Registration<SolveTest> registration;

} // namespace solve_test

#include "solve_test.moc"
