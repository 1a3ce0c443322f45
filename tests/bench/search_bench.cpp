#include "tests/bench/measure.h"
#include "ui/puzzles/jugs/search/search_timeline.h"

namespace pourslide::bench {

void searchView() {
    // Twice the capacities' sum is just under a million states, and with no solution it visits them all.
    const jugs::Puzzle all{{199'999, 300'000}, 300'001};
    const jugs::Puzzle solvable{{249'999, 250'000}, 125'000};
    Progress unwatched;
    report("baseline: the search alone, untraced",
           secondsOf([&] { require(search(all).nodes.size() == 999'998, "wrong number of states"); }), "s");
    std::shared_ptr<const IndexedTrace> indexed;
    report("999,998 states: traced and indexed",
           secondsOf([&] { indexed = traceOf(all, jugs::defaultOrder, mostTracedStates, unwatched); }), "s",
           Bound::AtMost, 1);
    const Cost whole = costOf({programPath("pourslide"), scratchFile("big.in", "199999 300000 300001"),
                               "--view", "search", "--export", scratchPath("big.png")},
                              {}, scratchPath("out"), 3);
    report("peak memory of the whole program, exporting it", whole.megabytes, "MB", Bound::AtMost, 150);

    const std::array<std::pair<const char*, std::shared_ptr<const IndexedTrace>>, 3> traces{
        {{"999,998 states", indexed},
         {"a path of 499,996 steps", traceOf(solvable, jugs::defaultOrder, mostTracedStates, unwatched)},
         {"7 11 9", traceOf({{7, 11}, 9}, jugs::defaultOrder, mostTracedStates, unwatched)}}};
    for (const auto& [name, trace] : traces) {
        for (const PictureKind kind : {PictureKind::Lattice, PictureKind::Tree}) {
            const FrameCost cost = frameCostOf(SearchTimeline(trace, jugs::Grain::State, kind));
            report(QString("%1, %2: any event at 1080p, median")
                       .arg(name, kind == PictureKind::Tree ? "tree" : "lattice"),
                   cost.medianMs, "ms", Bound::AtMost, 8);
            report("99th percentile", cost.worstMs, "ms");
        }
    }
}

} // namespace pourslide::bench
