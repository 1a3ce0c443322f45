#include "core/text/code_pages.h"
#include "tests/support/registration.h"

#include <QRandomGenerator>
#include <QStringConverter>
#include <QTest>

namespace code_pages_test {

using namespace pourslide::code_pages;

namespace {

QString everyCharacter() {
    QString text;
    for (char32_t character = 1; character <= QChar::LastValidCodePoint;
         character += character < 0x10000 ? 1 : 255) {
        text += QChar::isSurrogate(character) ? QString() : QString::fromUcs4(&character, 1);
    }
    return text;
}

} // namespace

class CodePagesTest : public QObject {
    Q_OBJECT

private slots:
    void eachLengthOfCodeIsRead() {
        QCOMPARE(fromGb18030("3\xB5\xB9\xCB\xAE\xA1\xA1\x81\x40\x81\x30\x84\x36\x94\x39\xFC\x36").value(),
                 "3倒水\u3000丂¥😀");
        QCOMPARE(fromWindows1252("\x80\x93\xE9\x9F"), "€“éŸ");
    }

    void everyCharacterComesBack() { QVERIFY(fromGb18030(toGb18030(everyCharacter())) == everyCharacter()); }

    void anyBytesAreRefusedOrComeBack() {
        const QByteArray edges = "/09:?@~\x7F\x80\x81\x84\x85\x8F\x90\xA5\xE3\xE4\xFE\xFF";
        QRandomGenerator random(1);
        int taken = 0;
        for (int round = 0; round < 20'000; ++round) {
            QByteArray bytes(random.bounded(1, 6), 0);
            std::ranges::generate(bytes, [&] { return edges[random.bounded(edges.size())]; });
            QCOMPARE(toWindows1252(fromWindows1252(bytes)).value(), bytes);
            if (const auto text = fromGb18030(bytes)) {
                QCOMPARE(toGb18030(*text), bytes);
                ++taken;
            }
        }
        QVERIFY(taken > 1000 && taken < 19'000);
    }

    void theyAgreeWithIcu() {
        if (!QStringEncoder("GB18030").isValid()) {
            QSKIP("this Qt has no ICU");
        }
        // The standard of 2022, which a newer ICU follows, moves these.
        const QString text = everyCharacter().removeIf([](QChar each) {
            const auto isIn = [&](char16_t first, char16_t last) { return each >= first && each <= last; };
            return isIn(0x9FB4, 0x9FBB) || isIn(0xE78D, 0xE796) || isIn(0xE81E, 0xE864) ||
                   isIn(0xFE10, 0xFE19);
        });
        QVERIFY(toGb18030(text) == QByteArray(QStringEncoder("GB18030")(text)));
        QByteArray bytes(255, 0);
        std::iota(bytes.begin(), bytes.end(), 1);
        QCOMPARE(fromWindows1252(bytes), QString(QStringDecoder("windows-1252")(bytes)));
    }
};

const pourslide::testing::Registration<CodePagesTest> registration;

} // namespace code_pages_test

#include "code_pages_test.moc"
