#include "ui/puzzles/jugs/search/search_shot.h"

#include "ui/scenes/easing.h"

#include <cmath>
#include <numbers>

namespace pourslide {
namespace {

using jugs::EventKind;

QPolygonF star(QPointF centre, double radius) {
    QPolygonF points;
    for (int i = 0; i < 10; ++i) {
        const double angle = i * std::numbers::pi / 5;
        points << centre + QPointF(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? radius : radius * 0.48);
    }
    return points;
}

void paintShape(const Canvas& canvas, double radius, Standing standing, bool wouldBeGoal) {
    const Theme& theme = canvas.theme;
    QPainter& painter = canvas.painter;
    const QPointF centre = canvas.rect.center();
    const double line = std::max(1.0, radius * 0.2);
    if (wouldBeGoal || standing == Standing::Goal) {
        painter.setPen(QPen(theme.good, line, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(standing == Standing::Goal ? theme.good : theme.stage);
        painter.drawPolygon(star(centre, radius * 1.75));
        radius *= standing == Standing::Unseen || standing == Standing::Goal ? 0 : 0.6;
    }
    if (radius <= 0) {
        return;
    }
    painter.setPen(QPen(theme.stage, line));
    switch (standing) {
    case Standing::Unseen:
        painter.setPen(QPen(theme.faint, line * 0.8));
        painter.setBrush(theme.stage);
        painter.drawEllipse(centre, radius * 0.5, radius * 0.5);
        break;
    case Standing::Queued:
        painter.setBrush(theme.warning);
        painter.drawRoundedRect(centredAt(centre, radius * 2, radius * 2), line, line);
        break;
    case Standing::Current: {
        const QPointF across(radius * 1.6, 0);
        const QPointF down(0, radius * 1.6);
        painter.setBrush(theme.accent);
        painter.drawPolygon(QPolygonF({centre - down, centre + across, centre + down, centre - across}));
        break;
    }
    case Standing::Done:
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.glassEdge);
        painter.drawEllipse(centre, radius * 0.8, radius * 0.8);
        break;
    case Standing::Goal: break;
    }
}

} // namespace

IndexedTrace::IndexedTrace(jugs::Trace recorded)
    : trace(std::move(recorded)), border(trace.puzzle(), trace.result().nodes) {
    lanes.reserve(trace.result().nodes.size());
    for (const jugs::Node& node : trace.result().nodes) {
        if (node.depth == 1) {
            lanes.push_back(node.operation.source == jugs::Jug::A ? -1 : 1);
        } else {
            lanes.push_back(node.depth == 0 || node.state == trace.puzzle().capacity ? std::int8_t{0}
                                                                                     : lanes[node.parent]);
        }
    }
}

SearchShot::SearchShot(const IndexedTrace& indexedTrace, Step event, double eventProgress)
    : indexed(indexedTrace), trace(indexedTrace.trace), now(trace.after(event)), progress(eventProgress) {
    if (const auto tried = attempt(); tried && tried->isNew && !isDecided()) {
        --now.found;
    }
}

std::optional<jugs::Attempt> SearchShot::attempt() const {
    return now.kind == EventKind::Try ? std::optional(trace.attempt(*now.current, now.attempts - 1))
                                      : std::nullopt;
}

double SearchShot::reach() const {
    return eased(phase(progress, 0, 0.5));
}

Standing SearchShot::standingOf(jugs::NodeId id) const {
    if (hasFoundGoal() && id == trace.result().path.back()) {
        return Standing::Goal;
    }
    if (id == now.current) {
        return Standing::Current;
    }
    return id < now.taken ? Standing::Done : id < now.found ? Standing::Queued : Standing::Unseen;
}

std::optional<jugs::NodeId> SearchShot::expanding() const {
    return isOnThePath() ? std::nullopt : now.current;
}

bool SearchShot::isOnThePath() const {
    return now.kind == EventKind::WalkBack || now.kind == EventKind::ReadForward;
}

bool SearchShot::hasFoundGoal() const {
    return isOnThePath() ||
           (now.kind == EventKind::Test && trace.isSolved() && now.current == trace.result().path.back());
}

void paintMark(const Canvas& canvas, QPointF centre, double radius, Standing standing, bool wouldBeGoal) {
    static const std::array<QString, 10> keys{"mark0", "mark1", "mark2", "mark3", "mark4",
                                              "star0", "star1", "star2", "star3", "star4"};
    radius = std::round(radius * 2) / 2;
    canvas.sprite(keys[static_cast<std::size_t>(standing) + (wouldBeGoal ? 5 : 0)],
                  centredAt(centre, radius * 4 + 2, radius * 4 + 2),
                  [&](const Canvas& mark) { paintShape(mark, radius, standing, wouldBeGoal); });
}

} // namespace pourslide
