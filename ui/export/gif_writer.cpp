#include "ui/export/gif_writer.h"

#include <QIODevice>

#include <array>
#include <gif_lib.h>
#include <span>

namespace pourslide {
namespace {

constexpr int colourCount = 256;
constexpr std::uint8_t unchanged = colourCount - 1;

int writeBytes(GifFileType* gif, const GifByteType* bytes, int size) {
    return static_cast<int>(
        static_cast<QIODevice*>(gif->UserData)->write(reinterpret_cast<const char*>(bytes), size));
}

std::span<const QRgb> rowOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

QRect changeBetween(const QImage& before, const QImage& after) {
    QRect area;
    for (int y = 0; y < after.height(); ++y) {
        const std::span old = rowOf(before, y);
        const std::span now = rowOf(after, y);
        if (!std::ranges::equal(old, now)) {
            const auto left = std::mismatch(now.begin(), now.end(), old.begin()).first - now.begin();
            const auto right = now.rend() - std::mismatch(now.rbegin(), now.rend(), old.rbegin()).first;
            area |= QRect(static_cast<int>(left), y, static_cast<int>(right - left), 1);
        }
    }
    return area;
}

} // namespace

GifWriter::GifWriter(QIODevice& device, QSize size, const Palette::Areas& samples)
    : m_palette(samples, unchanged),
      m_gif(EGifOpen(&device, writeBytes, nullptr), [](GifFileType* gif) { EGifCloseFile(gif, nullptr); }) {
    if (!m_gif) {
        throw std::bad_alloc();
    }
    std::array<GifColorType, colourCount> colours{};
    std::ranges::transform(m_palette.colours(), colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{colourCount, 8, false, colours.data()};
    EGifSetGifVersion(m_gif.get(), true);
    EGifPutScreenDesc(m_gif.get(), size.width(), size.height(), 8, 0, &map);

    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> endless{1, 0, 0};
    EGifPutExtensionLeader(m_gif.get(), APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(m_gif.get(), static_cast<int>(looping.size()), looping.data());
    EGifPutExtensionBlock(m_gif.get(), endless.size(), endless.data());
    EGifPutExtensionTrailer(m_gif.get());
}

void GifWriter::add(const QImage& frame, Centiseconds time) {
    const QRect area = m_latest.isNull() ? frame.rect() : changeBetween(m_latest, frame);
    if (!area.isEmpty()) {
        writeWaiting();
        m_area = area;
        m_pixels.resize(static_cast<std::size_t>(area.width()) * area.height());
        std::uint8_t* pixel = m_pixels.data();
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const std::span now = rowOf(frame, y);
            const std::span old = m_latest.isNull() ? std::span<const QRgb>() : rowOf(m_latest, y);
            for (int x = area.left(); x <= area.right(); ++x) {
                *pixel++ = !old.empty() && old[x] == now[x] ? unchanged : m_palette.placeOf(now[x]);
            }
        }
        m_latest = frame;
    }
    m_time += time;
}

void GifWriter::writeWaiting() {
    if (m_area.isEmpty()) {
        return;
    }
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, std::exchange(m_time, {}).count(), unchanged};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&control, block.data());
    EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data());
    if (EGifPutImageDesc(m_gif.get(), m_area.x(), m_area.y(), m_area.width(), m_area.height(), false,
                         nullptr) == GIF_OK) {
        EGifPutLine(m_gif.get(), m_pixels.data(), static_cast<int>(m_pixels.size()));
    }
}

void GifWriter::finish() {
    writeWaiting();
    m_gif.reset();
}

} // namespace pourslide
