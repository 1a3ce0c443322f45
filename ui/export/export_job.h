#pragma once

#include "ui/timelines/timeline.h"

namespace pourslide {

enum class ExportFormat { Png, Svg, Gif, Pdf };

/// The ends of file names, in the order of `ExportFormat`.
inline constexpr std::array exportSuffixes{"png", "svg", "gif", "pdf"};

inline constexpr QSize smallestExport(64, 64);
inline constexpr QSize largestExport(8192, 8192);

/// What to export.
struct ExportJob {
    ExportFormat format = ExportFormat::Png;
    SharedTimeline timeline;
    QString title;
    Moment moment;  ///< What a single picture shows.
    Step first = 0; ///< What an animation or a handout covers.
    Step last = 0;
    QSize size{1280, 800};
    const Theme* theme = &Theme::light();
    Camera camera;

    [[nodiscard]] bool hasRange() const { return format == ExportFormat::Gif || format == ExportFormat::Pdf; }
};

[[nodiscard]] QImage renderFrame(const ExportJob& job, Moment moment, SpriteCache* sprites = nullptr);

} // namespace pourslide
