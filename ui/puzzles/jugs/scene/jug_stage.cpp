#include "ui/puzzles/jugs/scene/jug_stage.h"

#include <algorithm>

namespace pourslide {
namespace {

constexpr QRectF leastBounds(-390, -552, 780, 676);
constexpr double jugWidth = 144;
constexpr double tallestLevel = 280;
constexpr double shortestLevel = 26;
constexpr double freeboard = 22;

} // namespace

double JugPlace::depthOf(double amount) const {
    constexpr double film = 3;
    if (amount <= 0 || capacity == 0) {
        return 0;
    }
    return std::max(vessel.fullLevel * amount / static_cast<double>(capacity), film * std::min(amount, 1.0));
}

JugStage::JugStage(const jugs::Puzzle& puzzle, const QRectF& rect) {
    const double scale =
        std::max(0.01, std::min(rect.width() / leastBounds.width(), rect.height() / leastBounds.height()));
    m_toCanvas.translate(rect.center().x(), rect.center().y());
    m_toCanvas.scale(scale, scale);
    m_toCanvas.translate(0, -leastBounds.center().y());
    m_bounds = m_toCanvas.inverted().mapRect(rect);

    const double pitch = 2 * std::clamp(m_bounds.width() * 0.25, 205.0, 255.0);
    const auto largest =
        static_cast<double>(std::max<jugs::Amount>({puzzle.capacity.a, puzzle.capacity.b, 1}));
    double x = -pitch * (jugs::allJugs.size() - 1) / 2;
    for (const jugs::Jug jug : jugs::allJugs) {
        const jugs::Amount capacity = puzzle.capacity[jug];
        const double trueLevel = tallestLevel * static_cast<double>(capacity) / largest;
        const bool isEnlarged = capacity > 0 && trueLevel < shortestLevel;
        const double level = isEnlarged ? 56 : trueLevel;
        m_places.push_back({jug,
                            capacity,
                            x,
                            {isEnlarged ? jugWidth * 0.6 : jugWidth, level, level + freeboard},
                            isEnlarged});
        x += pitch;
    }
}

double JugStage::legible(double size) const {
    constexpr double leastPixels = 11;
    return std::clamp(leastPixels / m_toCanvas.m11(), size, size * 1.5);
}

QRectF JugStage::jugArea(jugs::Jug jug) const {
    const JugPlace& where = place(jug);
    return {QPointF(where.x - jugWidth / 2 - 10, -where.vessel.height - 16),
            QPointF(where.x + jugWidth / 2 + 10, 10)};
}

} // namespace pourslide
