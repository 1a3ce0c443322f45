#include "ui/puzzles/jugs/search/picture.h"

#include "ui/scenes/easing.h"

namespace pourslide {

Viewport::Viewport(const QRectF& shownIn, QSizeF wholeSize, QPointF wantedCentre)
    : area(shownIn), size(wholeSize) {
    const auto kept = [](double wanted, double shown, double whole) {
        const double half = std::min(0.5, shown / whole / 2);
        return std::clamp(wanted, half, 1 - half);
    };
    centre = {kept(wantedCentre.x(), area.width(), size.width()),
              kept(wantedCentre.y(), area.height(), size.height())};
}

QPointF Viewport::toCanvas(QPointF place) const {
    return area.center() +
           QPointF((place.x() - centre.x()) * size.width(), (place.y() - centre.y()) * size.height());
}

QPointF Viewport::toPlace(QPointF point) const {
    const QPointF offset = point - area.center();
    return centre + QPointF(offset.x() / size.width(), offset.y() / size.height());
}

std::optional<PathHop> pathHop(const SearchShot& shot, Step hop) {
    const Step place = shot.now.pathPlace;
    if (shot.now.kind == jugs::EventKind::WalkBack && hop > place) {
        return PathHop{false, hop == place + 1 ? eased(shot.progress) : 1};
    }
    if (shot.now.kind == jugs::EventKind::ReadForward) {
        return PathHop{hop <= place, hop == place ? eased(shot.progress) : 1};
    }
    return std::nullopt;
}

void paintHop(const Canvas& canvas, QLineF parentToChild, PathHop hop, double width) {
    const QPointF parent = parentToChild.p1();
    const QPointF child = parentToChild.p2();
    if (!hop.isRead || hop.drawn < 1) {
        QPen dashes(canvas.theme.accent, width * 0.7, Qt::DashLine, Qt::FlatCap);
        canvas.arrow(child, between(child, parent, hop.isRead ? 1 : hop.drawn), dashes, width * 3.2);
    }
    if (hop.isRead) {
        canvas.arrow(parent, between(parent, child, hop.drawn), QPen(canvas.theme.good, width), width * 3.8);
    }
}

std::optional<QLineF> shortened(QLineF line, double gap) {
    const double length = line.length();
    if (length <= 2 * gap + 1) {
        return std::nullopt;
    }
    return QLineF(line.pointAt(gap / length), line.pointAt(1 - gap / length));
}

} // namespace pourslide
