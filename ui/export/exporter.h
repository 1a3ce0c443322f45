#pragma once

#include "core/progress.h"
#include "ui/timelines/timeline.h"

namespace pourslide {

inline constexpr QSize smallestExport(64, 64);
inline constexpr QSize largestExport(8192, 8192);

/// What to export. The end of the path decides the format.
struct ExportJob {
    QString path;
    SharedTimeline timeline;
    Moment moment;
    QSize size{1280, 800};
    const Theme* theme = &Theme::light();
};

/// Writes the file atomically. Works on any thread. Throws `Failure` and `Cancelled`.
void runExport(const ExportJob& job, Progress& progress);

} // namespace pourslide
