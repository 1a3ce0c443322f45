#pragma once

#include "ui/export/palette.h"

#include <chrono>
#include <memory>

struct GifFileType;

namespace pourslide {

using Centiseconds = std::chrono::duration<int, std::centi>;

/// Writes a looping GIF, in which each frame holds only what has changed. A device that refuses the bytes
/// tells so by its own error.
class GifWriter {
public:
    GifWriter(QIODevice& device, QSize size, const Palette::Areas& samples);

    void add(const QImage& frame, Centiseconds time);
    void finish();

private:
    void writeWaiting();

    Palette m_palette;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> m_gif;
    QImage m_latest;
    // The latest change waits, since the frames after it may only add to its time.
    QRect m_area;
    std::vector<std::uint8_t> m_pixels;
    Centiseconds m_time{};
};

} // namespace pourslide
