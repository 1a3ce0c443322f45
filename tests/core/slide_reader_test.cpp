#include "tests/support/fixtures.h"
#include "tests/support/registration.h"

#include <random>

namespace slide_reader_test {

using namespace pourslide;
using namespace pourslide::testing;

namespace {

/// Rows and lines are written with slashes between them.
QByteArray lines(const QString& text) {
    return QString(text).replace('/', '\n').toUtf8();
}

} // namespace

class SlideReaderTest : public QObject {
    Q_OBJECT

private slots:
    void aFileAsPeopleTypeItReadsLikeACleanOne_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("warnings");
        QTest::newRow("clean") << "ZBCDE/FGHI /JKLMN/OPQRS/TUVWX/LB0/Z/" << 0;
        QTest::newRow("trimmed blank, no Z") << "ZBCDE/FGHI/JKLMN/OPQRS/TUVWX/LB0" << 0;
        QTest::newRow("padded") << "ZBCDE  /FGHI    /JKLMN\t/OPQRS/TUVWX/LB0 /Z " << 0;
        QTest::newRow("underscore") << "ZBCDE/FGHI_/JKLMN/OPQRS/TUVWX/LB0/Z" << 1;
        QTest::newRow("spaced") << "Z B C D E/F G H I  /J K L M N/O P Q R S/T U V W X/L B 0/Z" << 0;
        QTest::newRow("spaced with a star")
            << "Z B C D E/F G H I */J K L M N/O P Q R S/T U V W X/L,B,0/Z" << 1;
        QTest::newRow("lower case") << "ZBCDE/FGHI /JKLMN/OPQRS/TUVWX/lb0/z" << 0;
        QTest::newRow("blank lines") << "/ZBCDE//FGHI /JKLMN/ /OPQRS/TUVWX//L//B/0//Z//" << 0;
        QTest::newRow("indented") << "   ZBCDE/   FGHI/   JKLMN/   OPQRS/   TUVWX/   LB0/   Z" << 0;
        QTest::newRow("title") << "Sample Input/ZBCDE/FGHI /JKLMN/OPQRS/TUVWX/LB0/Z" << 1;
        QTest::newRow("five-letter title") << "Input/ZBCDE/FGHI /JKLMN/OPQRS/TUVWX/LB0/Z" << 1;
        QTest::newRow("full width") << "ＺBCDE/FGHI\u3000/JKLMN/OPQRS/TUVWX/ＬＢ０/Ｚ" << 0;
        QTest::newRow("a count") << "1/ZBCDE/FGHI /JKLMN/OPQRS/TUVWX/LB0" << 1;
        QTest::newRow("titles and a count")
            << "My own cases/Input/1/ZBCDE/FGHI /JKLMN/OPQRS/TUVWX/LB0/Z" << 3;
        QTest::newRow("a sample")
            << "Sample Input/```/ZBCDE/FGHI /JKLMN/OPQRS/TUVWX/LB0/```/Sample Output/Puzzle #1:" << 2;
        QTest::newRow("text after Z") << "ZBCDE/FGHI /JKLMN/OPQRS/TUVWX/LB0/Z/notes" << 1;
    }
    void aFileAsPeopleTypeItReadsLikeACleanOne() {
        QFETCH(QString, text);
        QCOMPARE(answerOrErrors(lines(text)),
                 lines("Puzzle #1:/Z B C D E/F G H M I/J K L   N/O P Q R S/T U V W X/"));
        QTEST(static_cast<int>(inputOf(lines(text))->diagnostics().warningCount()), "warnings");
    }

    void aLowerCaseFirstRowIsNoTitleBeforeFiveStrayMoves() {
        QCOMPARE(answerOrErrors(lines("abcde/FGHIJ/KL NO/PQRST/UVWXY/NQXX0/Z")),
                 lines("Puzzle #1:/This puzzle has no final configuration./"));
    }

    void aBlankThatStartsARowIsNotTakenForAnIndent() {
        const QByteArray expected = lines("Puzzle #1:/A   B C D/E F G H I/J K L M N/O P Q R S/T U V W X/");
        QCOMPARE(answerOrErrors(lines(" ABCD/EFGHI/JKLMN/OPQRS/TUVWX/R0")), expected);
        QCOMPARE(answerOrErrors(lines("\t ABCD/\tEFGHI/\tJKLMN/\tOPQRS/\tTUVWX/\tR0")), expected);
        QCOMPARE(answerOrErrors(lines("  A B C D/E F G H I/J K L M N/O P Q R S/T U V W X/R0")), expected);
    }

    void anyStrictFileIsReadAsWritten() {
        std::mt19937 random(5);
        for (int round = 0; round < 4000; ++round) {
            const std::array<std::string, 4> alphabets{"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ABLR", "0123456789",
                                                       "ABLRZ0ab"};
            const std::string& tiles = alphabets[round % 4];
            std::string strict;
            std::string wrapped;
            for (int item = 0; item < 3; ++item) {
                std::string board;
                const auto blank = random() % 25;
                for (unsigned cell = 0; cell < 25; ++cell) {
                    board += cell == blank ? ' ' : tiles[random() % tiles.size()];
                    board += cell % 5 == 4 ? "\n" : "";
                }
                strict += board;
                wrapped += board;
                const auto width = 3 + random() % 4;
                for (unsigned move = 0, moves = random() % 32; move < moves; ++move) {
                    strict += "ABLR"[random() % 4];
                    wrapped += strict.back() + std::string(move % width == width - 1 ? "\n" : "");
                }
                strict += "0\n";
                wrapped += "0\n";
            }
            const auto input = inputOf(QByteArray::fromStdString(wrapped + "Z\n"));
            QVERIFY2(input->diagnostics().shown().empty(), wrapped.c_str());
            QVERIFY2(input->strictText() == strict + "Z\n", wrapped.c_str());
        }
    }

    void aBadCaseGetsItsPlaceAndCauseAndSparesTheNext_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        QTest::newRow("no blank") << "ABCDE/FGHIY/JKLMN/OPQRS/TUVWX/L0"
                                  << "in:1:1: error: this board has no blank";
        QTest::newRow("two blanks") << "AB DE/FG IY/JKLMN/OPQRS/TUVWX/L0"
                                    << "in:2:3: error: this board has two blanks";
        QTest::newRow("four tiles") << "AB DE/FGHI/JKLMN/OPQRS/TUVWX/L0"
                                    << "in:2:1: error: this row has four tiles";
        QTest::newRow("six cells") << "AB DE/FGHIYZ/JKLMN/OPQRS/TUVWX/L0"
                                   << "in:2:6: error: a row has five cells, and this one has 6";
        QTest::newRow("six cells first")
            << "ABCDEZ/FG IY/JKLMN/OPQRS/TUVWX/LRLR0" << "in:1:6: error: a row has five cells";
        QTest::newRow("three cells") << "AB DE/FGH/JKLMN/OPQRS/TUVWX/L0"
                                     << "in:2:1: error: a row has five cells, and this one has 3";
        QTest::newRow("four rows") << "AB DE/FGHIY/JKLMN/OPQRS/LRLRLR0"
                                   << "in:5:1: error: the board ends after 4";
        QTest::newRow("no tile") << "AB DE/FG?IY/JKLMN/OPQRS/TUVWX/L0"
                                 << "in:2:3: error: \"?\" cannot be a tile";
        QTest::newRow("no 0") << "AB DE/FGHIY/JKLMN/OPQRS/TUVWX/LR"
                              << "in:6:3: error: the closing 0 is missing";
        QTest::newRow("no 0 after five")
            << "AB DE/FGHIY/JKLMN/OPQRS/TUVWX/LRLRL" << "in:6:6: error: the closing 0 is missing";
        QTest::newRow("no moves at all")
            << "AB DE/FGHIY/JKLMN/OPQRS/TUVWX" << "in:5:6: error: the closing 0 is missing";
        QTest::newRow("letter O") << "AB DE/FGHIY/JKLMN/OPQRS/TUVWX/LRLRO"
                                  << "in:6:5: error: the moves end with the letter O";
        QTest::newRow("text after 0")
            << "AB DE/FGHIY/JKLMN/OPQRS/TUVWX/L0R" << "in:6:3: error: \"R\" follows the closing 0";
    }
    void aBadCaseGetsItsPlaceAndCauseAndSparesTheNext() {
        QFETCH(QString, text);
        QFETCH(QString, error);
        for (const char* next : {boardCase, "ABLRA\nBLRAB\nLR AB\nLRABL\nRABLR\nARRBL0\n",
                                 "10234\n56789\n01 23\n45678\n90120\nARRBL0\n"}) {
            const QByteArray bytes = lines(text + '/') + next + "Z\n";
            VERIFY_CONTAINS(answerOrErrors(bytes, "uva227"), error.toUtf8());
            const auto input = inputOf(bytes, "uva227");
            QCOMPARE(input->caseCount(), 2);
            QVERIFY(input->at(1).as<Uva227Case>() &&
                    input->at(1).as<Uva227Case>()->route->letters() == "ARRBL");
        }
    }

    void aFileCutOffInsideACaseIsAnError() {
        const QByteArray whole(boardCase);
        for (qsizetype size = 1; size < whole.size() - 1; ++size) {
            VERIFY_CONTAINS(answerOrErrors(whole + whole.left(size)), ": error: ");
        }
    }

    void anIllegalMoveKnowsItsPlace() {
        const auto input = inputOf(lines("AB DE/FGHIY/JKLMN/OPQRS/TUVWX/L R/ B, x L0/") + boardCase);
        QVERIFY(input->source().position(input->at(0).as<Uva227Case>()->illegalAt) == (LineAndColumn{7, 5}));
        VERIFY_CONTAINS(input->diagnostics().format(input->source()).join(""),
                        "in:7:5: warning: \"x\" is not A, B, L or R");
        QCOMPARE(answers(*input), "Puzzle #1:\nThis puzzle has no final configuration.\n\n" +
                                      QByteArray(boardAnswer).replace("#1", "#2"));
    }

    void aCountIsHeldAgainstTheCases() {
        VERIFY_CONTAINS(answerOrErrors(QByteArray("2\n") + boardCase),
                        "in:1:1: error: this line gives the number of cases as 2, but the file holds 1");
        QCOMPARE(inputOf("1000\n" + QByteArray(boardCase).repeated(1000))->diagnostics().errorCount(), 0);
    }
};

const Registration<SlideReaderTest> registration;

} // namespace slide_reader_test

#include "slide_reader_test.moc"
