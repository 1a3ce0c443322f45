#include "core/jugs/task_search.h"
#include "core/problems/jugs/jug_judge.h"
#include "core/text/files.h"
#include "tests/bench/measure.h"

#include <QDir>

namespace pourslide::bench {
namespace {

/// Answers a `uva10603` input beside the textbook program, and returns the cost.
Cost besideTextbook(const QString& input, int runs) {
    const Cost textbook =
        costOf({programPath("test-programs/pour_solution"), "uva10603"}, input, scratchPath("theirs"), 3);
    const Cost own = costOf({programPath("pourslide-cli"), "answer", "--problem", "uva10603", input}, {},
                            scratchPath("out"), runs);
    Progress unwatched;
    require(readBytes(scratchPath("out"), unwatched) == readBytes(scratchPath("theirs"), unwatched),
            "the textbook program answers otherwise");
    report("baseline: textbook Dijkstra", textbook.seconds * 1000, "ms");
    return own;
}

} // namespace

void pouring() {
    const QString folder = qEnvironmentVariable("POURSLIDE_CORPUS");
    require(!folder.isEmpty(), "set POURSLIDE_CORPUS to the folder of uva10603.in; see docs/performance.md");
    report("uva10603.in, 10,000 cases",
           besideTextbook(QDir(folder).filePath("uva10603.in"), 11).seconds * 1000, "ms", Bound::AtMost, 50);

    // No step leaves every jug part full, so the search finds this goal nowhere.
    const jugs::Task far{.count = 3,
                         .capacity = {{2'000'000, 1'000'001, 999'999}},
                         .start = {{2'000'000}},
                         .hasTap = false,
                         .aim = jugs::Aim::EachJug,
                         .goals = {{1'000'000, 500'000, 500'000}}};
    Progress unwatched;
    require(!searchTask(far, 3'999'000, unwatched), "the search ends before it has met the whole border");
    const QString unreachable = scratchFile("far.in", arrowText(far).c_str());
    const Cost whole =
        costOf({programPath("pourslide-cli"), "answer", unreachable}, {}, scratchPath("out"), 5);
    require(readBytes(scratchPath("out"), unwatched) == "impossible\n", "the search did not come to its end");
    report("2,000,000 with 1,000,001 and 999,999: 4 million states", whole.seconds, "s", Bound::AtMost, 1);
    report("memory", whole.megabytes, "MB");

    const QString halves = scratchFile("halves.in", "2000000 1000001 999999\n0 0 0\n");
    report("halving it",
           costOf({programPath("pourslide-cli"), "answer", "--problem", "hdu1495", halves}, {},
                  scratchPath("out"), 5)
               .seconds,
           "s");
    report("baseline: textbook search",
           costOf({programPath("test-programs/pour_solution"), "hdu1495"}, halves, scratchPath("theirs"), 1)
               .seconds,
           "s");
    require(readBytes(scratchPath("out"), unwatched) == readBytes(scratchPath("theirs"), unwatched),
            "the textbook program answers otherwise");
}

} // namespace pourslide::bench
