#include "core/text/failure.h"

#include "core/text/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/registration.h"
#include <QRandomGenerator>

#include <random>

namespace text_test {

using namespace pourslide;
using namespace pourslide::testing;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayOfSavingReadsAlikeAndSavesBackTheSame() {
        for (const QString& data : {QString("3 5 4\n5 7 3\n"), QString(boardCase) + "Z\n"}) {
            for (const Encoding encoding : {Encoding::Utf8, Encoding::Utf16LE, Encoding::Utf16BE,
                                            Encoding::Utf32LE, Encoding::Gb18030}) {
                for (const LineEnding ending : {LineEnding::Lf, LineEnding::CrLf, LineEnding::Cr}) {
                    for (const bool bom : {encoding == Encoding::Utf32LE, encoding != Encoding::Gb18030}) {
                        const QString text = "倒水问题\n" + data;
                        const QByteArray bytes = encode(text, {encoding, bom, ending}).value();
                        const Source source = decodeSource("in", bytes);
                        QCOMPARE(source.typed(), text);
                        QCOMPARE(encode(source.typed(), source.form()).value(), bytes);
                        QCOMPARE(answerOrErrors(bytes), answerOrErrors(data.toLatin1()));
                    }
                }
            }
        }
    }

    void knownBytesDecode_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::newRow("GB18030") << QByteArray("\xCB\xAE\xA3\xB3\n") << "水３\n";
        QTest::newRow("Latin-1") << QByteArray("caf\xE9 \n") << "café \n";
        QTest::newRow("Windows-1252") << QByteArray("\x93 \x80 \x94\n") << "“ € ”\n";
        QTest::newRow("mixed endings") << QByteArray("1\n2\r\n3\r4\xE2\x80\xA8\r\n") << "1\n2\n3\n4\n\n";
        QTest::newRow("UTF-8 mark") << QByteArray("\xEF\xBB\xBFx") << "x";
        QTest::newRow("Ctrl-Z") << QByteArray("1\r\n\x1A") << "1\n";
        QTest::newRow("converted twice") << QByteArray("1\r\r\n2") << "1\n2";
    }
    void knownBytesDecode() {
        QFETCH(QByteArray, bytes);
        const Source source = decodeSource("in", bytes);
        QTEST(source.typed(), "text");
        QCOMPARE(encode(source.typed(), source.form()).value(), bytes);
    }

    void everyCharacterComesBackFromGb18030() {
        // ICU 76 reads the bytes of these private-use characters as other characters.
        constexpr std::u32string_view reassigned =
            U"\uE5E5\uE78D\uE78E\uE78F\uE790\uE791\uE792\uE793\uE794\uE795\uE796"
            U"\uE81E\uE826\uE82B\uE82C\uE832\uE843\uE854\uE864";
        QString text;
        // On Windows, Qt has no ICU, and its own codec ends with the Basic Multilingual Plane.
        const char32_t last =
            QSysInfo::kernelType() == "winnt" ? 0xFFFF : char32_t{QChar::LastValidCodePoint};
        for (char32_t character = 0xA0; character <= last; character += character < 0x10000 ? 1 : 255) {
            const bool isLineEnding =
                character == QChar::LineSeparator || character == QChar::ParagraphSeparator;
            if (!QChar::isSurrogate(character) && !isLineEnding &&
                reassigned.find(character) == std::u32string_view::npos) {
                text += QString::fromUcs4(&character, 1);
            }
        }
        QVERIFY(decodeSource("in", encode(text, {Encoding::Gb18030}).value()).typed() == text);
    }

    void anyBytesThatAreReadAreSavedBackTheSame() {
        const QByteArray edges = "/09:?@~\x7F\x80\x81\x84\x85\x8F\x90\xA5\xE3\xE4\xFE\xFF";
        QRandomGenerator random(1);
        for (int round = 0; round < 5000; ++round) {
            QByteArray bytes(random.bounded(1, 6), 0);
            std::ranges::generate(bytes, [&] { return edges[random.bounded(edges.size())]; });
            const Source source = decodeSource("in", bytes.prepend(' '));
            QCOMPARE(encode(source.typed(), source.form()).value(), bytes);
        }
    }

    void aChosenEncodingReplacesTheGuess() {
        const QByteArray bytes = "\xC2\xEE\xE4\xE0\n";
        QVERIFY(isGuessed(decodeSource("in", bytes).form()));
        const Source source = decodeSource("in", bytes, encodingNamed("cp1251"));
        QCOMPARE(source.typed(), "Вода\n");
        QVERIFY(!isGuessed(source.form()));
        QCOMPARE(encode(source.typed(), source.form()).value(), bytes);
        QVERIFY(!encodingNamed("no such") && !encodingNamed({}));
    }

    void theNamesInStoredDraftsAreKnown() {
        for (const QString name : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "GB18030",
                                   "windows-1252", "ISO-8859-1"}) {
            QCOMPARE(nameOf(encodingNamed(name).value()), name);
        }
    }

    void aBrokenCharacterIsPointedOut() {
        const auto failureOf = [](const QByteArray& bytes, std::optional<Encoding> chosen) {
            try {
                return decodeSource("in", bytes, chosen).typed();
            } catch (const Failure& failure) {
                return failure.message().section(';', 0, 0).section(',', 0, 0);
            }
        };
        QCOMPARE(failureOf("\xEF\xBB\xBF# \xE6\xB0\xB4\r\n3 5 \xFF 4", {}),
                 "in:2:5: error: the character here is not valid UTF-8");
        QCOMPARE(failureOf("\xEF\xBB\xBF# \xE6\xB0", {}),
                 "in:1:3: error: the character here is not valid UTF-8");
        QCOMPARE(failureOf("3 5 4\n\xCB\xAE\xFF", Encoding::Gb18030),
                 "in:2:2: error: the character here is not valid GB18030");
    }

    void positionsMatchCountingFromTheStart() {
        std::mt19937 random(4);
        QString text;
        while (text.size() < 30'000) {
            text +=
                QString(static_cast<int>(random() % 20 == 0 ? random() % 9000 : random() % 9), u'水') + '\n';
        }
        const Source source("in", text);
        LineAndColumn expected;
        for (Offset offset = 0; offset < text.size(); ++offset) {
            QVERIFY(source.position(offset) == expected);
            if (text[offset] == '\n') {
                QVERIFY(source.line(expected.line) == (Span{offset + 1 - expected.column, offset}));
            }
            expected = text[offset] == '\n' ? LineAndColumn{expected.line + 1, 1}
                                            : LineAndColumn{expected.line, expected.column + 1};
        }
        QCOMPARE(source.lineCount(), expected.line);
        QCOMPARE(source.line(expected.line).size(), 0);
    }

    void anErrorIsShownEvenAfterAHundredWarnings() {
        Diagnostics diagnostics;
        for (int i = 0; i < 150; ++i) {
            diagnostics.warn({}, "guess");
        }
        diagnostics.add({Severity::Error, {}, "fault"});
        const QStringList lines = diagnostics.format({"in", "x"});
        QCOMPARE(lines.size(), 101);
        QCOMPARE(lines[99], "in:1:1: error: fault");
        QCOMPARE(lines[100], "in: 51 more not shown");
    }

    void aFailedWriteKeepsTheOldFileAndLeavesNoOther() {
        const Scratch folder;
        const QString path = folder.write("kept", "old");
        const auto giveUpHalfWay = [](QIODevice& file) {
            file.write("new");
            throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeAtomically(path, giveUpHalfWay));
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(folder.names(), QStringList{"kept"});
        QVERIFY_THROWS_EXCEPTION(Failure, writeAtomically(folder.filePath("no/such"), "x"));
    }

    void linesThatAnEditLeavesAloneKeepTheirEndings() {
        const Source source = decodeSource("in", "a\r\nb\nc\r\nd\ne\r\n\x1A");
        const auto savedAs = [&](const QString& text) {
            return encode(text, formAfterEdit(source.form(), source.typed(), text)).value();
        };
        QCOMPARE(savedAs("a\nb!\nc\nd\ne\n"), "a\r\nb!\nc\r\nd\ne\r\n\x1A");
        QCOMPARE(savedAs("b\nc\nd\n"), "b\nc\r\nd\n\x1A");
        QCOMPARE(savedAs("x\na\nb\nd\ne\ny\n"), "x\r\na\r\nb\nd\ne\r\ny\r\n\x1A");
    }

    void anEncodingNeverWritesWhatItCannotHold() {
        for (const Encoding encoding : {Encoding::Windows1252, Encoding::Latin1}) {
            QCOMPARE(encode("é", {encoding}).value(), "\xE9");
            QVERIFY(!encode("é😀", {encoding}));
        }
    }
};

const Registration<TextTest> registration;

} // namespace text_test

#include "text_test.moc"
