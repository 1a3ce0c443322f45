#include "tests/bench/inputs.h"
#include "tests/bench/measure.h"

namespace pourslide::bench {

namespace {

void openInWindow(const QString& name, const QByteArray& line, int count, double emptyMegabytes) {
    const QString path = scratchFile("bulk.in", "3 5 4\n" + line.repeated(count));
    const Cost cost = costOf({programPath("full-window"), path}, {}, scratchPath("out"), 1);
    const double text = static_cast<double>(line.size()) * count;
    report(name + ": open in the window", cost.seconds, "s");
    report("memory", cost.megabytes, "MB");
    report("memory for each, beyond the text", ((cost.megabytes - emptyMegabytes) * 1e6 - text) / count,
           "bytes", Bound::AtMost, 32);
}

void checkAllWrong(const QString& name, const QByteArray& input, const QByteArray& output) {
    const QStringList files{scratchFile("bulk.in", input), scratchFile("bulk.out", output)};
    for (const QStringList& flags : {QStringList(), QStringList("--json")}) {
        const Cost cost = costOf(QStringList{programPath("pourslide-cli"), "check"} + flags + files, {},
                                 scratchPath("out"), 1, 1);
        report(QString("check %1 a million wrong %2").arg(flags.value(0, "of"), name), cost.seconds, "s");
        report("memory", cost.megabytes, "MB", Bound::AtMost, 300);
    }
}

} // namespace

void bulk() {
    const double empty = costOf({programPath("full-window")}, {}, scratchPath("out"), 1).megabytes;
    report("baseline: the window with an example", empty, "MB");
    openInWindow("ten million bad lines", "x\n", 10'000'000, empty);
    openInWindow("44 million good cases", "3 5 4\n", 44'000'000, empty);

    constexpr int million = 1'000'000;
    checkAllWrong("jug answers", QByteArray("3 5 4\n").repeated(million),
                  QByteArray("fill A\nsuccess\n").repeated(million));
    checkAllWrong("boards", boardCases(million, 5),
                  QByteArray("Puzzle #1:\nA B C D E\nF G H I J\nK L   N O\nP Q R S T\nU V W X Y\n\n")
                      .repeated(million));
}

} // namespace pourslide::bench
