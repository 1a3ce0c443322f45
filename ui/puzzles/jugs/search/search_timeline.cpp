#include "ui/puzzles/jugs/search/search_timeline.h"

#include "core/problems/jugs/jug_wording.h"
#include "core/text/tr.h"
#include "ui/puzzles/jugs/search/narration.h"
#include "ui/puzzles/jugs/search/panels.h"

#include <cmath>

namespace pourslide {
namespace {

constexpr double legendHeight = 32;
constexpr double workingsHeight = 74;

double unitFor(const QRectF& rect) {
    const double fitting = std::min(rect.width() / 700, rect.height() / 500);
    return fitting < 1 ? std::max(fitting, std::min(0.78, fitting * 1.25)) : std::pow(fitting, 0.7);
}

} // namespace

double SearchTimeline::secondsPerStep() const {
    constexpr std::array seconds{1.0, 2.4, 3.2}; // In the order of the grains.
    return seconds[static_cast<std::size_t>(m_grain)];
}

StepText SearchTimeline::text(Step step) const {
    return narrate(trace(), m_grain, step);
}

QString SearchTimeline::describe(Step step) const {
    const jugs::Snapshot now = shotAt({step}).now;
    return Tr::tr("Current state: %1. Queue: %2. States found: %3.")
        .arg(now.current ? wording::pair(trace().node(*now.current).state) : Tr::tr("none"),
             listOfStates(trace(), now.taken, now.found), QString::number(now.found));
}

std::optional<Question> SearchTimeline::questionBefore(Step step) const {
    const jugs::Snapshot before = shotAt({step - 1}).now;
    if (shotAt({step}).now.taken == before.taken) {
        return std::nullopt;
    }
    const auto stateOf = [this](jugs::NodeId id) { return wording::pair(trace().node(id).state); };
    Question question{Tr::tr("Which state leaves the queue next?"), stateOf(before.taken)};
    // The back of the queue comes first: it is what a stack would give.
    for (jugs::NodeId id = before.found - 1; id >= std::max(0, before.found - 5); --id) {
        question.others << stateOf(id);
    }
    question.others << wording::pair(trace().puzzle().capacity);
    return question;
}

SearchShot SearchTimeline::shotAt(Moment moment) const {
    const Step last = trace().lastEventOf(m_grain, moment.step);
    if (moment.step == 0 || moment.progress >= 1) {
        return {*m_indexed, last, 1};
    }
    const Step before = trace().lastEventOf(m_grain, moment.step - 1);
    const double played = moment.progress * static_cast<double>(last - before);
    return {*m_indexed, std::min(last, before + static_cast<Step>(played) + 1), played - std::floor(played)};
}

std::unique_ptr<Picture> SearchTimeline::pictureOf(const SearchShot& shot, const QRectF& rect,
                                                   const Camera& camera) const {
    const double unit = unitFor(rect);
    const QRectF area = rect.adjusted(0, legendHeight * unit, 0, -workingsHeight * unit);
    return (m_kind == PictureKind::Lattice ? latticePicture : treePicture)(shot, area, camera, unit);
}

void SearchTimeline::paint(const Canvas& canvas, Moment moment) const {
    const SearchShot shot = shotAt(moment);
    const QRectF& rect = canvas.rect;
    const double unit = unitFor(rect);
    canvas.painter.fillRect(rect, canvas.theme.stage);
    pictureOf(shot, rect, canvas.camera)->paint(canvas);
    panels::paintLegend(canvas.within({rect.topLeft(), QSizeF(rect.width(), legendHeight * unit)}), shot,
                        unit);
    panels::paintWorkings(
        canvas.within({rect.bottomLeft() - QPointF(0, workingsHeight * unit), rect.bottomRight()}), shot,
        unit);
}

void SearchTimeline::paintAlone(const Canvas& canvas, Moment moment) const {
    const QRectF main = canvas.rect.adjusted(0, 0, -std::round(canvas.rect.width() * 0.27), 0);
    paint(canvas.within(main), moment);

    const QRectF side(main.topRight(), canvas.rect.bottomRight());
    const double unit = std::min(side.width() / 260, side.height() / 480);
    canvas.painter.fillRect(side, canvas.theme.panel);
    canvas.painter.fillRect(QRectF(side.topLeft(), QSizeF(1, side.height())), canvas.theme.border);
    const QRectF inner = side.adjusted(10 * unit, 12 * unit, -8 * unit, -8 * unit);
    const double codeHeight = panels::pseudocodeLines * 21 * unit;
    const SearchShot shot = shotAt(moment);
    panels::paintPseudocode(canvas.within({inner.topLeft(), QSizeF(inner.width(), codeHeight)}),
                            panels::runningLine(shot));
    panels::paintTables(canvas.within(inner.adjusted(6 * unit, codeHeight + 12 * unit, 0, 0)), shot, unit);
}

std::shared_ptr<const IndexedTrace> traceOf(const jugs::Puzzle& puzzle, const jugs::OperationOrder& order,
                                            std::size_t mostStates, Progress& progress) {
    std::optional<jugs::Trace> trace = jugs::Trace::record(puzzle, {order, mostStates}, progress);
    return trace ? std::make_shared<IndexedTrace>(std::move(*trace)) : nullptr;
}

QString onlyTwoJugsMessage() {
    return Tr::tr("This view draws two empty jugs with a tap, searched for the fewest steps.");
}

QString tooManyStatesMessage() {
    return Tr::tr(
        "This search visits more than a million states, which is more than this view traces. The Solution view still plays the answer.");
}

} // namespace pourslide
