#include "core/input/output.h"
#include "tests/bench/inputs.h"
#include "tests/bench/measure.h"
#include "tests/support/answers.h"

namespace pourslide::bench {
namespace {

/// `arguments` writes the files for a multiple of the usual size, and names them.
void reportGrowth(const QString& what, const std::function<QStringList(int)>& arguments) {
    const auto costAt = [&](int multiple) {
        return costOf(QStringList(programPath("pourslide-cli")) + arguments(multiple), {}, scratchPath("out"),
                      7);
    };
    const Cost usual = costAt(1);
    const Cost large = costAt(10);
    report(what + ", ten times over: time", large.seconds / usual.seconds, "times", Bound::AtMost, 10);
    report("memory", large.megabytes / usual.megabytes, "times", Bound::AtMost, 10);
}

QStringList answering(const QByteArray& text) {
    return {"answer", scratchFile("scaled.in", text)};
}

} // namespace

void scaling() {
    reportGrowth("10,000 jug cases",
                 [](int multiple) { return answering(coprimeJugCases(10'000 * multiple)); });
    reportGrowth("100,000 boards",
                 [](int multiple) { return answering(boardCases(100'000 * multiple, 40)); });
    reportGrowth("10^7 moves", [](int multiple) { return answering(boardCases(1, 10'000'000 * multiple)); });
    // Ten times the 30 MB of the check benchmark would be past the limit on files.
    reportGrowth("checking 25 MB", [](int multiple) {
        const QByteArray cases = coprimeJugCases(6000).repeated(multiple);
        return QStringList{"check", scratchFile("scaled.in", cases),
                           scratchFile("scaled.out", testing::answers(Input(Source({}, cases), nullptr)))};
    });
}

} // namespace pourslide::bench
