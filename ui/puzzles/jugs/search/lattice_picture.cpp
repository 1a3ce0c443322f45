#include "core/problems/jugs/jug_wording.h"
#include "ui/puzzles/jugs/scene/scale_marks.h"
#include "ui/puzzles/jugs/search/picture.h"
#include "ui/scenes/easing.h"

#include <QPainterPath>

#include <cmath>

namespace pourslide {
namespace {

using jugs::Amount;
using jugs::Jug;
using jugs::NodeId;

/// Up to this many states, every arrow is drawn in full. Past it, only the latest, as hairlines.
constexpr NodeId mostFullArrows = 48;
constexpr Step mostHairlines = 160;

/// The part of `line` inside `box`. Zoomed far in, a line runs for millions of pixels.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& box) {
    double from = 0;
    double to = 1;
    const auto limit = [&](double start, double change, double least, double most) {
        if (change == 0) {
            to = start < least || start > most ? -1 : to;
            return;
        }
        const double first = (least - start) / change;
        const double second = (most - start) / change;
        from = std::max(from, std::min(first, second));
        to = std::min(to, std::max(first, second));
    };
    limit(line.x1(), line.dx(), box.left(), box.right());
    limit(line.y1(), line.dy(), box.top(), box.bottom());
    return from < to ? std::optional(QLineF(line.pointAt(from), line.pointAt(to))) : std::nullopt;
}

class LatticePicture final : public Picture {
public:
    LatticePicture(const SearchShot& shot, const QRectF& rect, const Camera& camera, double unit)
        : m_shot(shot), m_puzzle(shot.trace.puzzle()), m_unit(unit), m_rect(rect),
          m_view(plotArea(), plotArea().size() * camera.zoom, camera.centre.value_or(QPointF(0.5, 0.5))),
          m_window(m_view.area.adjusted(-20 * unit, -20 * unit, 20 * unit, 20 * unit)) {
        const double gap = std::min(pitch(Jug::A), pitch(Jug::B)) *
                           static_cast<double>(std::max<Amount>(1, jugs::unit(m_puzzle)));
        m_radius = std::clamp(gap * 0.36, 3 * unit, 9 * unit);
    }

    [[nodiscard]] const Viewport& viewport() const override { return m_view; }

    [[nodiscard]] std::optional<NodeId> stateAt(QPointF point) const override {
        std::optional<NodeId> nearest;
        double least = std::max(m_radius * 1.8, 9.0);
        forEachShownState([&](NodeId id) {
            if (const double distance = QLineF(point, pointOf(id)).length();
                distance < least && m_window.contains(point)) {
                least = distance;
                nearest = id;
            }
        });
        return nearest;
    }

    void paint(const Canvas& canvas) const override {
        canvas.through(m_window.toRect(), [&] {
            paintGround(canvas);
            paintParents(canvas);
            paintPath(canvas);
            paintStates(canvas);
            paintTries(canvas);
        });
        paintAxis(canvas, Jug::A);
        paintAxis(canvas, Jug::B);
        paintCurrentLabel(canvas);
    }

private:
    [[nodiscard]] QRectF plotArea() const {
        const auto digits =
            static_cast<double>(std::min<qsizetype>(6, QString::number(m_puzzle.capacity.b).size()));
        const QRectF area =
            m_rect.adjusted((50 + 8 * digits) * m_unit, 24 * m_unit, -36 * m_unit, -44 * m_unit);
        return {area.topLeft(), area.size().expandedTo({10, 10})};
    }

    [[nodiscard]] double span(Jug jug) const {
        return static_cast<double>(std::max<Amount>(1, m_puzzle.capacity[jug]));
    }
    /// The distance between neighbouring amounts.
    [[nodiscard]] double pitch(Jug jug) const {
        return (jug == Jug::A ? m_view.size.width() : m_view.size.height()) / span(jug);
    }

    [[nodiscard]] QPointF pointOf(jugs::State state) const {
        return m_view.toCanvas(
            {static_cast<double>(state.a) / span(Jug::A), 1 - static_cast<double>(state.b) / span(Jug::B)});
    }
    [[nodiscard]] QPointF pointOf(NodeId id) const { return pointOf(m_shot.trace.node(id).state); }

    /// The least and the most of a jug's amounts that are in view.
    [[nodiscard]] std::pair<Amount, Amount> inView(Jug jug) const {
        const QPointF low = m_view.toPlace(m_window.bottomLeft());
        const QPointF high = m_view.toPlace(m_window.topRight());
        const auto amount = [&](QPointF place) {
            return std::clamp(jug == Jug::A ? place.x() : 1 - place.y(), 0.0, 1.001) * span(jug);
        };
        return {static_cast<Amount>(std::ceil(amount(low))),
                std::min(static_cast<Amount>(amount(high)), m_puzzle.capacity[jug])};
    }

    [[nodiscard]] jugs::State on(jugs::Wall wall, Amount along) const {
        jugs::State state{along, along};
        state[wall.jug] = wall.isFull ? m_puzzle.capacity[wall.jug] : 0;
        return state;
    }

    /// Where states are too close to tell apart, the first found stands for its stretch of wall.
    /// The current state and the queue always show, and come last.
    void forEachShownState(const std::function<void(NodeId)>& visit) const {
        for (const jugs::Wall wall : jugs::allWalls) {
            const Jug along = other(wall.jug);
            const auto [least, most] = inView(along);
            const Amount stretch =
                std::max<Amount>(1, static_cast<Amount>(std::min(m_radius * 2 / pitch(along), 1e18)));
            const auto [nearest, farthest] = inView(wall.jug);
            if (on(wall, 0)[wall.jug] < nearest || on(wall, 0)[wall.jug] > farthest) {
                continue;
            }
            for (Amount from = least - least % stretch; from <= most; from += stretch) {
                const auto id = m_shot.indexed.border.earliest(wall, from, from + stretch - 1);
                if (id && *id < m_shot.now.taken && id != m_shot.now.current) {
                    visit(*id);
                }
            }
        }
        for (NodeId id = std::max(0, m_shot.now.taken - 1); id < m_shot.now.found; ++id) {
            visit(id);
        }
        if (m_shot.isOnThePath()) {
            visit(*m_shot.now.current);
        }
    }

    void paintAxis(const Canvas& canvas, Jug jug) const {
        const bool isAcross = jug == Jug::A;
        const TextStyle style{13 * m_unit, canvas.theme.muted, QFont::Normal,
                              isAcross ? Qt::AlignHCenter : Qt::AlignRight};
        const auto [least, most] = inView(jug);
        Amount interval = roundInterval((isAcross ? 38 : 26) * m_unit / pitch(jug));
        const double width = Canvas::widthOf(markLabel(most - most % interval) + "00", style);
        interval = isAcross ? std::max(interval, roundInterval(width / pitch(jug))) : interval;
        for (Amount mark = (least + interval - 1) / interval * interval; mark <= most; mark += interval) {
            const QPointF point = pointOf(jugs::State{mark, mark});
            const double left = m_rect.left() + 24 * m_unit;
            canvas.text(isAcross ? centredAt({point.x(), m_window.bottom() + 6 * m_unit}, width, 10)
                                 : QRectF(left, point.y() - 5, m_window.left() - left, 10),
                        markLabel(mark), style);
        }
        const QPointF name = isAcross ? QPointF(m_window.right() + 4 * m_unit, m_window.bottom() + 6 * m_unit)
                                      : QPointF(m_rect.left() + 16 * m_unit, m_view.area.top());
        canvas.text(centredAt(name, 20 * m_unit, 10), wording::name(jug),
                    {15 * m_unit, canvas.theme.text, QFont::DemiBold});
    }

    /// The walls, the target's lines, and the points that the search has not seen.
    void paintGround(const Canvas& canvas) const {
        const Theme& theme = canvas.theme;
        const QRectF box = QRectF(pointOf(jugs::State{0, m_puzzle.capacity.b}),
                                  pointOf(jugs::State{m_puzzle.capacity.a, 0}));
        const auto rule = [&](QLineF line, const QPen& pen) {
            if (const auto part = clipped(line, m_window)) {
                canvas.painter.setRenderHint(QPainter::Antialiasing, false);
                canvas.painter.setPen(pen);
                canvas.painter.drawLine(*part);
                canvas.painter.setRenderHint(QPainter::Antialiasing);
            }
        };
        for (const jugs::Wall wall : jugs::allWalls) {
            rule({pointOf(on(wall, 0)), pointOf(on(wall, m_puzzle.capacity[other(wall.jug)]))},
                 QPen(theme.outline, 1));
        }
        const QPointF target = pointOf(jugs::State{m_puzzle.target, m_puzzle.target});
        for (const Jug jug : jugs::allJugs) {
            if (counts(m_puzzle.goal, jug) && m_puzzle.target <= m_puzzle.capacity[jug]) {
                rule(jug == Jug::A ? QLineF(target.x(), box.top(), target.x(), box.bottom())
                                   : QLineF(box.left(), target.y(), box.right(), target.y()),
                     QPen(theme.good, 1, Qt::DashLine));
            }
        }
        paintUnseen(canvas);
    }

    void paintUnseen(const Canvas& canvas) const {
        const bool showsInside = std::min(pitch(Jug::A), pitch(Jug::B)) >= 22 * m_unit;
        const auto [leastA, mostA] = inView(Jug::A);
        const auto [leastB, mostB] = inView(Jug::B);
        for (Amount a = leastA; showsInside && a <= mostA; ++a) {
            for (Amount b = leastB; b <= mostB; ++b) {
                canvas.painter.fillRect(
                    centredAt(pointOf(jugs::State{a, b}), 2 * m_unit, 2 * m_unit).toRect(),
                    canvas.theme.outline);
            }
        }
        for (const jugs::Wall wall : jugs::allWalls) {
            const Jug along = other(wall.jug);
            const auto mark = [&](Amount amount) {
                const jugs::State state = on(wall, amount);
                const auto id = m_shot.indexed.border.earliest(wall, amount, amount);
                if ((!id || *id >= m_shot.now.found) && m_window.contains(pointOf(state))) {
                    const bool isReachable = jugs::unit(m_puzzle) == 0 || amount % jugs::unit(m_puzzle) == 0;
                    paintMark(canvas, pointOf(state), isReachable ? m_radius : m_radius * 0.7,
                              Standing::Unseen, isGoal(m_puzzle, state));
                }
            };
            const auto [least, most] = inView(along);
            for (Amount amount = least; pitch(along) >= 7 * m_unit && amount <= most; ++amount) {
                mark(amount);
            }
            if (pitch(along) < 7 * m_unit && counts(m_puzzle.goal, along) &&
                m_puzzle.target <= m_puzzle.capacity[along]) {
                mark(m_puzzle.target);
            }
        }
    }

    [[nodiscard]] std::optional<QLineF> edge(NodeId from, NodeId to) const {
        const auto line = shortened({pointOf(from), pointOf(to)}, m_radius * 1.5);
        return line ? clipped(*line, m_window.adjusted(-40, -40, 40, 40)) : std::nullopt;
    }

    /// An arrow from each state to its parent.
    void paintParents(const Canvas& canvas) const {
        const NodeId found = m_shot.now.found;
        const bool isFew = std::ssize(m_shot.trace.result().nodes) <= mostFullArrows;
        if (!isFew && m_shot.isOnThePath()) {
            return;
        }
        for (NodeId id = std::max<NodeId>(1, found - mostHairlines); id < found; ++id) {
            if (const auto line = edge(id, m_shot.trace.node(id).parent)) {
                const double age = isFew ? 0 : static_cast<double>(found - id) / mostHairlines;
                const QColor colour = mixed(canvas.theme.glassEdge, canvas.theme.stage,
                                            m_shot.isOnThePath() ? 0.65 : 0.2 + 0.7 * age);
                canvas.arrow(line->p1(), line->p2(), QPen(colour, 0), (isFew ? 9 : 6) * m_unit);
            }
        }
    }

    void paintPath(const Canvas& canvas) const {
        const std::vector<NodeId>& path = m_shot.trace.result().path;
        const Step place = m_shot.now.pathPlace;
        const Step last = std::min(m_shot.trace.hops(), std::max(place + mostHairlines / 2, mostHairlines));
        for (Step hop = std::max<Step>(1, last - mostHairlines); hop <= last; ++hop) {
            const auto shown = pathHop(m_shot, hop);
            const auto line = shown ? edge(path[hop - 1], path[hop]) : std::nullopt;
            if (line && (m_shot.trace.hops() <= mostFullArrows / 3 || std::abs(hop - place) <= 2)) {
                paintHop(canvas, *line, *shown, 3 * m_unit);
            } else if (line) {
                canvas.painter.setPen(QPen(shown->isRead ? canvas.theme.good : canvas.theme.accent, 0));
                canvas.painter.drawLine(*line);
            }
        }
    }

    void paintStates(const Canvas& canvas) const {
        const auto tried = m_shot.attempt();
        forEachShownState([&](NodeId id) {
            const Standing standing = m_shot.standingOf(id);
            const bool isBorn = tried && tried->isNew && tried->result == id;
            const double radius = (standing == Standing::Done ? m_radius : std::max(m_radius, 6 * m_unit)) *
                                  (isBorn ? 0.4 + 0.6 * eased(phase(m_shot.progress, 0.5, 0.8)) : 1);
            if (m_window.contains(pointOf(id))) {
                paintMark(canvas, pointOf(id), radius, standing,
                          isGoal(m_puzzle, m_shot.trace.node(id).state));
            }
        });
    }

    /// The tries fan out in curves, which keeps them apart from the walls and the parent arrows.
    void paintTries(const Canvas& canvas) const {
        const auto current = m_shot.expanding();
        for (int index = 0; current && index < m_shot.now.attempts; ++index) {
            const jugs::Attempt tried = m_shot.trace.attempt(*current, index);
            const bool isLatest = index + 1 == m_shot.now.attempts;
            const double reach = isLatest ? m_shot.reach() : 1;
            const QColor colour = reach < 1 || tried.isNew ? canvas.theme.accent : canvas.theme.muted;
            const QPen pen(colour, (isLatest ? 2.6 : 1.6) * m_unit,
                           reach < 1 || tried.isNew ? Qt::SolidLine : Qt::DotLine, Qt::FlatCap);
            if (tried.result == *current && isLatest) {
                const double ring = m_radius * 1.6 + 8 * m_unit * reach;
                canvas.roundedBox(centredAt(pointOf(*current), 2 * ring, 2 * ring), ring, {}, pen);
            } else if (const auto line = edge(*current, tried.result)) {
                paintCurve(canvas, *line, pen, reach, (14.0 + 7 * index) * m_unit);
            }
        }
    }

    void paintCurve(const Canvas& canvas, const QLineF& line, const QPen& pen, double reach,
                    double bulge) const {
        const QLineF normal = line.normalVector().unitVector();
        QPointF aside = QPointF(normal.dx(), normal.dy()) * std::min(bulge * 1.6, line.length() * 0.3);
        aside *= QPointF::dotProduct(aside, m_view.toCanvas({0.5, 0.5}) - line.center()) < 0 ? -1 : 1;
        const QPointF control = line.center() + aside;
        const auto at = [&](double t) {
            return between(between(line.p1(), control, t), between(control, line.p2(), t), t);
        };
        const double head = 11 * m_unit;
        const double neck = std::max(0.0, reach - head / line.length());
        QPainterPath curve(line.p1());
        curve.quadTo(between(line.p1(), control, neck), at(neck));
        canvas.painter.strokePath(curve, pen);
        canvas.arrow(at(neck), at(reach), pen, head);
    }

    void paintCurrentLabel(const Canvas& canvas) const {
        if (!m_shot.now.current || !m_window.contains(pointOf(*m_shot.now.current))) {
            return;
        }
        const QPointF point = pointOf(*m_shot.now.current);
        const QString text = wording::pair(m_shot.trace.node(*m_shot.now.current).state);
        const Tone tone =
            m_shot.standingOf(*m_shot.now.current) == Standing::Goal ? Tone::Good : Tone::Accent;
        const TextStyle style{14 * m_unit, canvas.theme.onAccent, QFont::DemiBold};
        const QSizeF size(Canvas::widthOf(text, style) + 14 * m_unit, 22 * m_unit);
        const QPointF inward(point.x() <= m_view.area.center().x() ? 1 : -1,
                             point.y() <= m_view.area.center().y() ? 1 : -1);
        const QRectF pill = centredAt(
            point + QPointF(inward.x() * (size.width() / 2 + 14 * m_unit), inward.y() * 24 * m_unit),
            size.width(), size.height());
        canvas.roundedBox(pill, 7 * m_unit, canvas.theme.ink(tone));
        canvas.text(pill, text, style);
    }

    const SearchShot& m_shot;
    const jugs::Puzzle& m_puzzle;
    double m_unit;
    QRectF m_rect;
    Viewport m_view;
    QRectF m_window; ///< The plot area with room for the marks on its edge.
    double m_radius;
};

} // namespace

std::unique_ptr<Picture> latticePicture(const SearchShot& shot, const QRectF& rect, const Camera& camera,
                                        double unit) {
    return std::make_unique<LatticePicture>(shot, rect, camera, unit);
}

} // namespace pourslide
