#include "ui/puzzles/jugs/lattice/lattice_ground.h"

#include "core/problems/jugs/jug_wording.h"
#include "ui/scenes/axis_marks.h"
#include "ui/search/marks.h"

namespace pourslide {

namespace {

using jugs::Amount;
using jugs::Jug;

constexpr Amount mostGridLines = 120;

QRectF plotAreaOf(const jugs::Task& task, const Lattice& lattice, const PictureFrame& frame) {
    const auto digits =
        static_cast<double>(std::min<qsizetype>(6, QString::number(task.capacity[lattice.up()]).size()));
    const QRectF area = frame.rect - (QMarginsF(56 + (8 * digits), 30, 42, 48) * frame.unit);
    QSizeF size = area.size().expandedTo({10, 10});
    if (const auto aspect = lattice.aspect(); aspect && frame.camera.zoom <= 1) {
        size = QSizeF(*aspect, 1).scaled(size, Qt::KeepAspectRatio);
    }
    return centredAt(area.center(), size.width(), size.height());
}

} // namespace

LatticeGround::LatticeGround(const jugs::Task& task, const Lattice& lattice, const PictureFrame& frame)
    : m_task(task), m_lattice(lattice), m_frame(frame),
      m_view(plotAreaOf(task, lattice, frame),
             plotAreaOf(task, lattice, {frame.rect, {}, frame.unit}).size() *
                 std::max(1.0, frame.camera.zoom),
             frame.camera.centre.value_or(QPointF(0.5, 0.5))),
      m_radius(std::clamp(std::min(pitchOf(lattice.across()), pitchOf(lattice.up())) *
                              static_cast<double>(std::max<Amount>(1, task.unit())) * 0.36,
                          2.5 * frame.unit, 8 * frame.unit)) {}

double LatticeGround::pitchOf(Jug jug) const {
    return jug == m_lattice.up() ? m_view.size.height() * m_lattice.pitch().height()
                                 : m_view.size.width() * m_lattice.pitch().width();
}

std::optional<QLineF> LatticeGround::clipped(const QLineF& line) const {
    const QRectF box = m_frame.rect.adjusted(-60, -60, 60, 60);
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

void LatticeGround::paintLine(const Canvas& canvas, Jug jug, Amount amount, const QPen& pen) const {
    const auto line = m_lattice.lineOf(jug, amount);
    if (const auto part =
            line ? clipped({m_view.toCanvas(line->p1()), m_view.toCanvas(line->p2())}) : std::nullopt) {
        canvas.painter.setRenderHint(QPainter::Antialiasing,
                                     std::abs(part->dx()) > 0.5 && std::abs(part->dy()) > 0.5);
        canvas.painter.setPen(pen);
        canvas.painter.drawLine(*part);
        canvas.painter.setRenderHint(QPainter::Antialiasing);
    }
}

void LatticeGround::paintUnseen(const Canvas& canvas) const {
    MarkBatch marks;
    const auto mark = [&](Amount acrossAmount, Amount upAmount) {
        if (const auto held = m_lattice.stateAt(acrossAmount, upAmount);
            held && m_lattice.wallOf(*held, *held)) {
            marks.add(pointOf(*held), m_task.isGoal(*held) ? Mark::UnseenGoal : Mark::Unseen);
        }
    };
    for (Amount across = 0; across <= m_task.capacity[m_lattice.across()]; ++across) {
        for (Amount up = 0; up <= m_task.capacity[m_lattice.up()]; ++up) {
            mark(across, up);
        }
    }
    marks.paint(canvas, m_radius);
}

void LatticeGround::paintAxis(const Canvas& canvas, Jug jug) const {
    const double unit = m_frame.unit;
    const bool isAcross = jug == m_lattice.across();
    const Amount capacity = m_task.capacity[jug];
    const TextStyle style{13 * unit, canvas.theme.muted, QFont::Normal,
                          isAcross ? Qt::AlignHCenter : Qt::AlignRight};
    const double width =
        Canvas::widthOf(QString(std::min<qsizetype>(7, QString::number(capacity).size()) + 2, u'0'), style);
    const Amount interval = roundInterval((isAcross ? width : 24 * unit) / pitchOf(jug));
    // The labels stand clear of the arcs along the walls, and stay in view when the walls do not.
    const auto labelPoint = [&](double amount) {
        const QPointF point =
            m_view.toCanvas(isAcross ? m_lattice.placeOf(amount, 0) : m_lattice.placeOf(0, amount));
        return isAcross
                   ? QPointF(point.x(), std::min(point.y() + (35 * unit), canvas.rect.bottom() - (10 * unit)))
                   : QPointF(std::max(point.x() - (32 * unit), canvas.rect.left() + width), point.y());
    };
    for (Amount mark = 0; mark <= capacity; mark += interval) {
        if (const QPointF point = labelPoint(static_cast<double>(mark)); canvas.rect.contains(point)) {
            canvas.text(centredAt(point - QPointF(isAcross ? 0 : width / 2, 0), width, 10), markLabel(mark),
                        style);
        }
    }
    const QPointF end = labelPoint(static_cast<double>(capacity));
    const QPointF name =
        isAcross
            ? QPointF(std::min(end.x() + (30 * unit), canvas.rect.right() - (10 * unit)), end.y())
            : QPointF(end.x() - (6 * unit), std::max(end.y() - (20 * unit), canvas.rect.top() + (9 * unit)));
    canvas.text(centredAt(name, 20 * unit, 10), wording::name(jug),
                {15 * unit, canvas.theme.text, QFont::DemiBold});
}

void LatticeGround::paint(const Canvas& canvas) const {
    const Theme& theme = canvas.theme;
    const double pitch = std::min(pitchOf(m_lattice.across()), pitchOf(m_lattice.up()));
    const bool isSmall =
        m_task.capacity[m_lattice.across()] + m_task.capacity[m_lattice.up()] <= mostGridLines;
    for (const Jug jug : m_task.jugs()) {
        const Amount most = std::min(m_task.capacity[jug], m_task.hasTap ? mostGridLines : m_task.water());
        for (Amount amount = std::max<Amount>(1, most - mostGridLines);
             isSmall && pitch >= 14 * m_frame.unit && amount <= most; ++amount) {
            paintLine(canvas, jug, amount, QPen(theme.border, 0));
        }
    }
    for (const Jug jug : m_task.jugs()) {
        paintLine(canvas, jug, 0, QPen(theme.faint, 0));
        paintLine(canvas, jug, m_task.capacity[jug], QPen(theme.faint, 0));
        if (const auto goal = m_task.goalOf(jug); goal && *goal > 0) {
            paintLine(canvas, jug, *goal, QPen(theme.good, 0, Qt::DashLine));
        }
    }
    if (isSmall && pitch >= 7 * m_frame.unit) {
        paintUnseen(canvas);
    }
    paintAxis(canvas, m_lattice.across());
    paintAxis(canvas, m_lattice.up());
}

} // namespace pourslide
