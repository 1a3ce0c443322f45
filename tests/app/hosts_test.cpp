#include "tests/support/fixtures.h"
#include "tests/support/registration.h"

#include <QTest>
#include <QXmlStreamReader>

namespace hosts_test {

using namespace pourslide;
using namespace pourslide::testing;

class HostsTest : public QObject {
    Q_OBJECT

private slots:
    void testlibHostsGetItsWordsAndCodes_data() {
        QTest::addColumn<QByteArray>("output");
        QTest::addColumn<int>("code");
        QTest::addColumn<QByteArray>("words");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("right") << QByteArray("fill A\nsuccess\n") << 0 << QByteArray("ok ") << "accepted";
        QTest::newRow("wrong") << QByteArray("<倒水> & \x01\n") << 1 << QByteArray("wrong answer ")
                               << "wrong-answer";
        QTest::newRow("spaced") << QByteArray("fill  A\nsuccess\n") << 2 << QByteArray("wrong output format ")
                                << "presentation-error";
    }
    void testlibHostsGetItsWordsAndCodes() {
        QFETCH(QByteArray, output);
        QFETCH(QByteArray, words);
        const Scratch files;
        // The title would get a warning, which must not come before the verdict's word.
        const QStringList command{"check",
                                  "--protocol",
                                  "testlib",
                                  files.write("in", "Sample Input\n3 5 3\n"),
                                  files.write("out", output),
                                  files.write("ans", "")};
        const Outcome run = cli(command);
        QTEST(run.exitCode, "code");
        QVERIFY2(run.err.startsWith(words) && run.err.count('\n') == 1 && run.out.isEmpty(), run.err);
        QTEST(cli(command + QStringList{files.filePath("report")}).exitCode, "code");
        QCOMPARE(words + contentsOf(files.filePath("report")) + '\n', run.err);
        QTEST(cli(command + QStringList{files.filePath("report"), "-appes"}).exitCode, "code");
        QXmlStreamReader xml(QString(contentsOf(files.filePath("report"))));
        QVERIFY(xml.readNextStartElement());
        QTEST(xml.attributes().value("outcome").toString(), "outcome");
        QCOMPARE(xml.readElementText(), run.err.mid(words.size()).trimmed());
    }

    void testlibBlamesTheJudgeForItsInputAndTheProgramForNoOutput() {
        const Scratch files;
        const Outcome bad =
            cli({"check", "--protocol", "testlib", files.write("bad", "3 5"), files.write("out", ""), "ans"});
        QVERIFY2(bad.exitCode == 3 && bad.err.startsWith("FAIL "), bad.err);
        QCOMPARE(
            cli({"check", "--protocol", "testlib", files.write("in", "3 5 3"), files.filePath("none"), "ans"})
                .exitCode,
            2);
        QCOMPARE(cli({"check", files.filePath("in"), files.filePath("out"), "ans", "report"}).exitCode, 3);
    }

    void kattisHostsGet42Or43AndAMessage() {
        const Scratch files;
        const QStringList command{"check",
                                  "--protocol",
                                  "kattis",
                                  files.write("in", "3 5 3\n"),
                                  files.write("ans", ""),
                                  files.path() + '/',
                                  "case_sensitive"};
        QCOMPARE(cli(command, "fill A\nsuccess\n").exitCode, 42);
        QCOMPARE(cli(command, "fill A \nsuccess\n").exitCode, 43);
        QCOMPARE(cli(command + QStringList("--lenient"), "fill A \nsuccess\n").exitCode, 42);
        QCOMPARE(cli(command, "fill B\nsuccess\n").exitCode, 43);
        VERIFY_CONTAINS(contentsOf(files.filePath("judgemessage.txt")), "neither jug holds 3");
        files.write("in", "3 5");
        QCOMPARE(cli(command, "").exitCode, 3);
    }

    void anInputThatNoJudgeWouldGiveIsBlamedBeforeTheProgram() {
        const Scratch files;
        const QByteArray second = "ABCDE\nFGHIJ\nKLMNO\nPQRS \nTUVWX\nAAA\nLLLL0\n";
        const QByteArray output =
            boardAnswer + QByteArray("\nPuzzle #2:\nThis puzzle has no final configuration.\n");
        const auto said = [&](const QByteArray& input) {
            return cli({"check", files.write("in", input), "-"}, output).out;
        };
        const QByteArray trimmed = said(boardCase + QByteArray(second).replace("S \n", "S\n") + "Z\n");
        VERIFY_CONTAINS(trimmed.split('\n').value(2),
                        "Line 10 of the input is not in the judge's form, which would have \"PQRS·\"");
        QVERIFY2(trimmed.startsWith("WA ") && !trimmed.contains("Likely mistake"), trimmed);
        for (const QByteArray& end : {QByteArray("Z\n"), QByteArray("Z"), QByteArray()}) {
            QVERIFY(
                !said(QByteArray(boardCase + second + end).replace("\n", "\r\n")).contains("judge's form"));
        }
        VERIFY_CONTAINS(cli({"check", "--json", files.write("in", "1\n3 5 3\n"), "-"}, "impossible\n").out,
                        "\"input\": \"line 1 ");
        QVERIFY(!cli({"check", files.write("in", "  3  5\n3 \n\n"), "-"}, "impossible\n")
                     .out.contains("judge's form"));
    }

    void jugAIsAcceptedForUva571WithANote() {
        const Scratch files;
        const Outcome run =
            cli({"check", "--problem", "uva571", "--shortest", files.write("in", "1 1 1\n"), "-"},
                "fill A\nsuccess\n");
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(run.out, "some judges want it in jug B");
        QCOMPARE(cli({"answer", "--problem", "uva571"}, "1 1 1\n").out, "fill B\nsuccess\n");
    }
};

const Registration<HostsTest> registration;

} // namespace hosts_test

#include "hosts_test.moc"
