#include "ui/export/palette.h"

#include <algorithm>
#include <span>

namespace pourslide {
namespace {

int squaredDistance(QRgb one, QRgb other) {
    const int red = qRed(one) - qRed(other);
    const int green = qGreen(one) - qGreen(other);
    const int blue = qBlue(one) - qBlue(other);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

} // namespace

void Palette::count(const QImage& picture, Areas& areas) {
    const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()),
                           picture.sizeInBytes() / sizeof(QRgb));
    for (auto run = pixels.begin(); run != pixels.end();) {
        const auto end = std::find_if(run, pixels.end(), [&](QRgb pixel) { return pixel != *run; });
        areas[*run] += static_cast<double>(end - run);
        run = end;
    }
}

Palette::Palette(const Areas& areas, std::size_t size) {
    struct Candidate {
        QRgb colour;
        double area;
        int error; ///< Against the nearest colour chosen so far.
    };
    std::vector<Candidate> candidates;
    candidates.reserve(areas.size());
    for (const auto& [colour, area] : areas) {
        candidates.push_back({colour, area, 1 << 20});
    }
    // Each choice is the colour whose absence shows most.
    while (m_colours.size() < std::min(size, candidates.size())) {
        m_colours.push_back(std::ranges::max(candidates, {}, [](const Candidate& each) {
                                return each.area * each.error;
                            }).colour);
        for (Candidate& each : candidates) {
            each.error = std::min(each.error, squaredDistance(each.colour, m_colours.back()));
        }
    }
}

std::uint8_t Palette::search(QRgb colour) const {
    return static_cast<std::uint8_t>(
        std::ranges::min_element(m_colours, {}, [&](QRgb other) { return squaredDistance(colour, other); }) -
        m_colours.begin());
}

} // namespace pourslide
