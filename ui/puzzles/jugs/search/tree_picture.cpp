#include "core/problems/jugs/jug_wording.h"
#include "core/text/tr.h"
#include "ui/puzzles/jugs/search/picture.h"
#include "ui/scenes/easing.h"

#include <cmath>

namespace pourslide {
namespace {

using jugs::NodeId;

class TreePicture final : public Picture {
public:
    TreePicture(const SearchShot& shot, const QRectF& rect, const Camera& camera, double unit)
        : m_shot(shot), m_unit(unit), m_rows(shot.trace.result().nodes.back().depth + 1),
          m_pitch(std::clamp(rect.height() / m_rows, 34 * unit, 84 * unit) * std::min(camera.zoom, 4.0)),
          m_view(rect, {rect.width(), std::max(rect.height(), m_pitch * m_rows)},
                 camera.centre.value_or(followed())) {}

    [[nodiscard]] const Viewport& viewport() const override { return m_view; }

    [[nodiscard]] std::optional<NodeId> stateAt(QPointF point) const override {
        for (NodeId id = firstInView(); id < endInView() && m_view.area.contains(point); ++id) {
            if (centredAt(pointOf(id), 60 * m_unit, 26 * m_unit).contains(point)) {
                return id;
            }
        }
        return std::nullopt;
    }

    void paint(const Canvas& canvas) const override {
        canvas.through(m_view.area.toRect(), [&] {
            for (Step depth = depthAt(m_view.area.top()); depth <= depthAt(m_view.area.bottom()); ++depth) {
                paintRow(canvas, depth);
            }
            for (NodeId id = std::max(1, firstInView()); id < endInView(); ++id) {
                paintEdge(canvas, id);
            }
            paintTry(canvas);
            for (NodeId id = firstInView(); id < endInView(); ++id) {
                paintState(canvas, id);
            }
        });
    }

private:
    /// Until the user pans, the view glides along with the current state.
    [[nodiscard]] QPointF followed() const {
        const jugs::Snapshot& now = m_shot.now;
        double depth = m_shot.trace.node(now.current.value_or(now.found - 1)).depth;
        const bool isNewRow = now.kind == jugs::EventKind::Take && depth > 0 &&
                              m_shot.trace.node(*now.current - 1).depth < depth;
        if (isNewRow || m_shot.isOnThePath()) {
            depth += (1 - eased(m_shot.progress)) * (now.kind == jugs::EventKind::WalkBack ? 1 : -1);
        }
        return {0.5, (depth + 1) / m_rows};
    }

    [[nodiscard]] double topOf(Step depth) const {
        return m_view.toCanvas({}).y() + static_cast<double>(depth) * m_pitch;
    }
    [[nodiscard]] Step depthAt(double y) const {
        return std::clamp<Step>(static_cast<Step>((y - topOf(0)) / m_pitch), 0, m_rows - 1);
    }
    [[nodiscard]] NodeId firstInView() const { return m_shot.trace.firstAtDepth(depthAt(m_view.area.top())); }
    [[nodiscard]] NodeId endInView() const {
        return std::min(m_shot.now.found, m_shot.trace.firstAtDepth(depthAt(m_view.area.bottom()) + 2));
    }
    [[nodiscard]] double left() const { return m_view.area.left() + 96 * m_unit; }
    [[nodiscard]] double laneGap() const {
        return std::min((m_view.area.right() - left()) * 0.24, 190 * m_unit);
    }

    [[nodiscard]] QPointF pointOf(NodeId id) const {
        return {(left() + m_view.area.right()) / 2 + m_shot.indexed.lanes[id] * laneGap(),
                topOf(m_shot.trace.node(id).depth) + m_pitch / 2};
    }

    void paintRow(const Canvas& canvas, Step depth) const {
        const Theme& theme = canvas.theme;
        const QRectF row(m_view.area.left(), topOf(depth), m_view.area.width(), m_pitch);
        const bool holdsGoal = m_shot.hasFoundGoal() && depth == m_shot.trace.hops();
        const bool isCurrent = m_shot.expanding() && m_shot.trace.node(*m_shot.expanding()).depth == depth;
        if (holdsGoal || isCurrent || depth % 2 == 1) {
            canvas.painter.fillRect(row.toRect(), holdsGoal   ? theme.goodSoft
                                                  : isCurrent ? theme.accentSoft
                                                              : mixed(theme.stage, theme.hover, 0.6));
        }
        const Tone tone = holdsGoal ? Tone::Good : isCurrent ? Tone::Accent : Tone::Muted;
        const bool isCleared =
            !holdsGoal && !isCurrent && m_shot.trace.firstAtDepth(depth + 1) <= m_shot.now.taken;
        const QString note = holdsGoal ? Tr::tr("first goal") : isCleared ? Tr::tr("no goal") : QString();
        const QRectF label(row.left() + 14 * m_unit, row.top(), 92 * m_unit, row.height());
        const double lift = note.isEmpty() ? 0 : 7 * m_unit;
        canvas.text(label.translated(0, -lift), Tr::tr("depth %1").arg(depth),
                    {13 * m_unit, theme.ink(tone), QFont::DemiBold, Qt::AlignLeft});
        canvas.text(label.translated(0, lift), note,
                    {11.5 * m_unit, theme.ink(tone), QFont::Normal, Qt::AlignLeft});
    }

    void paintEdge(const Canvas& canvas, NodeId id) const {
        const jugs::Node& node = m_shot.trace.node(id);
        const auto line = shortened({pointOf(node.parent), pointOf(id)}, 9 * m_unit);
        if (!line) {
            return;
        }
        const bool isOnPath =
            node.depth <= m_shot.trace.hops() && m_shot.trace.result().path[node.depth] == id;
        if (const auto hop = isOnPath ? pathHop(m_shot, node.depth) : std::nullopt) {
            paintHop(canvas, *line, *hop, 2.6 * m_unit);
        } else {
            canvas.arrow(line->p2(), line->p1(), QPen(canvas.theme.glassEdge, 1.2 * m_unit), 7 * m_unit);
        }
        if (m_shot.indexed.lanes[id] == m_shot.indexed.lanes[node.parent]) {
            const bool isLeft = m_shot.indexed.lanes[id] < 0;
            const QRectF box(line->center().x() + (isLeft ? 12 * m_unit : -112 * m_unit),
                             line->center().y() - 5, 100 * m_unit, 10);
            canvas.text(
                box, wording::name(node.operation),
                {12 * m_unit, canvas.theme.muted, QFont::Normal, isLeft ? Qt::AlignLeft : Qt::AlignRight});
        } else if (node.depth == 1) {
            const QPointF outward(m_shot.indexed.lanes[id] * 22 * m_unit, -10 * m_unit);
            canvas.text(centredAt(line->center() + outward, 100 * m_unit, 10), wording::name(node.operation),
                        {12 * m_unit, canvas.theme.muted});
        }
    }

    /// A try grows a branch, or rings the state that it found to be there already.
    void paintTry(const Canvas& canvas) const {
        const auto tried = m_shot.attempt();
        if (tried && tried->isNew && !m_shot.isDecided()) {
            const QPointF from = pointOf(*m_shot.now.current);
            canvas.arrow(from, between(from, pointOf(tried->result), m_shot.reach()),
                         QPen(canvas.theme.accent, 2.4 * m_unit), 10 * m_unit);
        } else if (tried && !tried->isNew && m_view.area.contains(pointOf(tried->result))) {
            const double ring = (9 + 7 * m_shot.reach()) * m_unit;
            canvas.roundedBox(centredAt(pointOf(tried->result), 2 * ring, 2 * ring), ring, {},
                              QPen(canvas.theme.muted, 2 * m_unit, Qt::DotLine));
        }
    }

    void paintState(const Canvas& canvas, NodeId id) const {
        const jugs::State state = m_shot.trace.node(id).state;
        const Standing standing = m_shot.standingOf(id);
        const QPointF point = pointOf(id);
        paintMark(canvas, point, 7 * m_unit, standing, isGoal(m_shot.trace.puzzle(), state));
        const std::int8_t lane = m_shot.indexed.lanes[id];
        const double gap = 17 * m_unit;
        const double room =
            lane == 0 ? laneGap() - 2 * gap : (m_view.area.right() - left()) / 2 - laneGap() - gap - 4;
        const QRectF box(lane < 0 ? point.x() - gap - room : point.x() + gap,
                         point.y() - 5 - (id == 0 ? 6 * m_unit : 0), room, 10);
        TextStyle style{15 * m_unit,
                        canvas.theme.ink(standing == Standing::Goal      ? Tone::Good
                                         : standing == Standing::Current ? Tone::Accent
                                                                         : Tone::Plain),
                        standing == Standing::Done ? QFont::Normal : QFont::DemiBold,
                        lane < 0 ? Qt::AlignRight : Qt::AlignLeft};
        if (const QString text = wording::pair(state); text.size() <= 18) {
            canvas.text(box, text, style);
        } else {
            style.size = 12 * m_unit;
            canvas.text(box.translated(0, -7 * m_unit), QString::number(state.a), style);
            canvas.text(box.translated(0, 7 * m_unit), QString::number(state.b), style);
        }
    }

    const SearchShot& m_shot;
    double m_unit;
    int m_rows;
    double m_pitch;
    Viewport m_view;
};

} // namespace

std::unique_ptr<Picture> treePicture(const SearchShot& shot, const QRectF& rect, const Camera& camera,
                                     double unit) {
    return std::make_unique<TreePicture>(shot, rect, camera, unit);
}

} // namespace pourslide
