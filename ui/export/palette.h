#pragma once

#include <QImage>

#include <map>
#include <vector>

namespace pourslide {

/// A few colours that stand in for all those of some pictures, without dithering. Each is a colour of the
/// pictures themselves, so flat areas keep theirs exactly; Qt's and giflib's own reductions shift them.
class Palette {
public:
    /// How many pixels have each colour.
    using Areas = std::map<QRgb, double>;
    /// Adds those of a picture in `QImage::Format_RGB32`.
    static void count(const QImage& picture, Areas& areas);

    Palette(const Areas& areas, std::size_t size);

    [[nodiscard]] const std::vector<QRgb>& colours() const { return m_colours; }

    /// The place of the nearest colour.
    [[nodiscard]] std::uint8_t placeOf(QRgb colour) {
        Match& match = m_matches[colour * 0x9E3779B1U >> 16];
        if (match.colour != colour) {
            match = {colour, search(colour)};
        }
        return match.place;
    }

private:
    struct Match {
        QRgb colour = 0;
        std::uint8_t place = 0;
    };

    [[nodiscard]] std::uint8_t search(QRgb colour) const;

    std::vector<QRgb> m_colours;
    std::vector<Match> m_matches = std::vector<Match>(1 << 16);
};

} // namespace pourslide
