#include "ui/search/chart_timeline.h"

#include "core/input/search_table.h"
#include "core/search/algorithms.h"
#include "core/text/tr.h"
#include "core/text/wording.h"
#include "ui/scenes/axis_marks.h"
#include "ui/search/race_timeline.h"
#include "ui/search/search_words.h"

#include <set>

namespace pourslide {

namespace {

/// Each series has a shape as well as a colour.
void paintPoints(const Canvas& canvas, std::size_t series, std::vector<QPointF> centres, double radius) {
    const double side = (2 * radius) + 4;
    for (QPointF& centre : centres) {
        centre -= QPointF(side, side) / 2;
    }
    canvas.stamp(QString("series%1").arg(series), {side, side}, centres, [&](const Canvas& part) {
        const QColor colour = laneColour(series, part.theme);
        const QRectF box = centredAt(part.rect.center(), 2 * radius, 2 * radius);
        part.painter.setPen(QPen(colour, 1));
        part.painter.setBrush(faded(colour, 0.35));
        const QPointF top(box.center().x(), box.top());
        switch (series) {
        case 0: part.painter.drawEllipse(box); break;
        case 1: part.painter.drawRect(box); break;
        case 2: part.painter.drawPolygon(QPolygonF({top, box.bottomLeft(), box.bottomRight()})); break;
        default:
            part.painter.drawPolygon(
                QPolygonF({box.topLeft(), box.topRight(), top + QPointF(0, box.height())}));
        }
    });
}

} // namespace

ChartTimeline::ChartTimeline(const Input& input, std::vector<search::Method> methods,
                             const search::Rules& rules, Progress& progress)
    : m_methods(std::move(methods)), m_series(m_methods.size()) {
    input.forEachGood([&](const Case& item, CaseIndex index) {
        progress.report(index, input.caseCount());
        std::map<std::size_t, std::int64_t> expansions;
        std::optional<std::int64_t> shortest;
        for (std::size_t series = 0; series < m_methods.size(); ++series) {
            const auto space = spaceOfCase(input, item);
            Progress part(&progress);
            const search::Summary summary = summaryOf(*space, m_methods[series], rules, part);
            m_rows.push_back(searchTableRow(index, m_methods[series], summary).join(u'\t'));
            m_stopped += summary.ending == search::Ending::Limit ? 1 : 0;
            if (summary.isFound()) {
                expansions[series] = summary.expanded;
                shortest = std::min(shortest.value_or(summary.length()), summary.length());
            }
        }
        ++(shortest ? m_plotted : m_unsolved);
        for (const auto& [series, expanded] : expansions) {
            m_series[series][*shortest].push_back(expanded);
            m_longest = std::max(m_longest, *shortest);
            m_decades = std::max(
                m_decades, static_cast<int>(std::ceil(std::log10(std::max<std::int64_t>(1, expanded)))));
        }
    });
    for (Series& series : m_series) {
        for (auto& [length, expansions] : series) {
            std::ranges::sort(expansions);
        }
    }
}

StepText ChartTimeline::text(Step /*step*/) const {
    QString caption = Tr::tr("Cases shown: %1. Each line joins the medians.").arg(wording::number(m_plotted));
    if (m_unsolved > 0) {
        caption += ' ' + Tr::tr("Left out, since none solved them: %1.").arg(wording::number(m_unsolved));
    }
    if (m_stopped > 0) {
        caption += ' ' + Tr::tr("Searches stopped at the limit: %1.").arg(wording::number(m_stopped));
    }
    return {{}, {}, caption};
}

QString ChartTimeline::describe(Step step) const {
    QStringList parts{text(step).caption};
    for (std::size_t series = 0; series < m_series.size(); ++series) {
        if (!m_series[series].empty()) {
            const auto& [length, expansions] = *m_series[series].rbegin();
            parts << Tr::tr("%1: %2 expansions at length %3.")
                         .arg(nameOf(m_methods[series]), wording::number(expansions[expansions.size() / 2]),
                              wording::number(length));
        }
    }
    return parts.join(u' ');
}

QPointF ChartTimeline::pointOf(const QRectF& area, std::int64_t length, double expanded) const {
    return {area.left() +
                (area.width() * static_cast<double>(length) / (static_cast<double>(m_longest) * 1.04)),
            area.bottom() - (area.height() * std::log10(std::max(1.0, expanded)) / m_decades)};
}

void ChartTimeline::paintAxes(const Canvas& canvas, const QRectF& area, double unit) const {
    TextStyle style{12 * unit, canvas.theme.muted, QFont::Normal, Qt::AlignRight};
    for (std::int64_t decade = 0, value = 1; decade <= m_decades; ++decade, value *= 10) {
        const double y = pointOf(area, 0, static_cast<double>(value)).y();
        canvas.painter.fillRect(QRectF(area.left(), y, area.width(), 1).toRect(),
                                decade == 0 ? canvas.theme.glassEdge : canvas.theme.border);
        canvas.text({canvas.rect.left(), y - 8, area.left() - canvas.rect.left() - (8 * unit), 16},
                    wording::number(value), style);
    }
    canvas.text({area.left(), area.bottom() + (22 * unit), area.width(), 18 * unit},
                Tr::tr("length of the shortest answer found"), style);
    style.alignment = Qt::AlignLeft;
    canvas.text({canvas.rect.left() + (14 * unit), area.top() - (28 * unit), area.width(), 18 * unit},
                Tr::tr("expansions"), style);
    style.alignment = Qt::AlignHCenter;
    const std::int64_t interval =
        roundInterval(static_cast<double>(m_longest) * 52 * unit / std::max(1.0, area.width()));
    for (std::int64_t length = 0; length <= m_longest; length += interval) {
        canvas.text(centredAt(pointOf(area, length, 1) + QPointF(0, 13 * unit), 52 * unit, 10),
                    markLabel(length), style);
    }
}

void ChartTimeline::paint(const Canvas& canvas, Moment /*moment*/) const {
    const double unit = unitFor(canvas.rect);
    canvas.painter.fillRect(canvas.rect, canvas.theme.stage);
    const QRectF area = canvas.rect - (QMarginsF(78, 62, 18, 46) * unit);
    paintAxes(canvas, area, unit);
    QRectF key(canvas.rect.topLeft() + (QPointF(14, 6) * unit),
               QSizeF((canvas.rect.width() - (28 * unit)) / static_cast<double>(m_series.size()), 22 * unit));
    for (std::size_t series = 0; series < m_series.size(); ++series, key.translate(key.width(), 0)) {
        const QColor colour = laneColour(series, canvas.theme);
        std::set<std::pair<int, int>> spots; // Thousands of cases fall on the same few pixels.
        std::vector<QPointF> points{{key.left() + (5 * unit), key.center().y()}};
        QPolygonF medians;
        for (const auto& [length, expansions] : m_series[series]) {
            for (const std::int64_t expanded : expansions) {
                const QPointF point = pointOf(area, length, static_cast<double>(expanded));
                if (spots.emplace(qRound(point.x() / 3), qRound(point.y() / 3)).second) {
                    points.push_back(point);
                }
            }
            medians << pointOf(area, length, static_cast<double>(expansions[expansions.size() / 2]));
        }
        paintPoints(canvas, series, points, 3.4 * unit);
        for (qsizetype hop = 1; hop < medians.size(); ++hop) {
            canvas.line(medians[hop - 1], medians[hop], colour, 2 * unit);
        }
        canvas.text(key.adjusted(15 * unit, 0, -6 * unit, 0), nameOf(m_methods[series]),
                    {13.5 * unit, colour, QFont::DemiBold, Qt::AlignLeft});
    }
}

std::optional<Sheet> ChartTimeline::sheetOf(Step /*first*/, Step /*last*/) const {
    return Sheet{{},
                 searchTableHeader(),
                 std::ssize(m_rows),
                 [this](Step row) { return m_rows[row].split(u'\t'); },
                 3};
}

} // namespace pourslide
