#include "tests/bench/measure.h"

#include <QFileInfo>

namespace pourslide::bench {

void exporting() {
    const auto costOfExport = [input = scratchFile("classic.in", "3 5 4")](const QString& path) {
        return costOf({programPath("pourslide"), input, "--size", "800x500", "--export", path}, {},
                      scratchPath("out"), 5);
    };
    report("baseline: one frame as PNG", costOfExport(scratchPath("classic.png")).seconds, "s");
    const QString gif = scratchPath("classic.gif");
    report("the GIF of 3 5 4 at 800x500", costOfExport(gif).seconds, "s", Bound::AtMost, 2);
    report("its size", static_cast<double>(QFileInfo(gif).size()) / 1e6, "MB", Bound::AtMost, 1.5);
}

} // namespace pourslide::bench
