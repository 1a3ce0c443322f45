#include "ui/puzzles/jugs/scene/jug_marks.h"

#include "core/problems/jugs/jug_wording.h"
#include <cmath>

namespace pourslide {
namespace {

/// Where a jug must be taken for `operation`.
QRectF areaOf(const JugStage& stage, jugs::Operation operation) {
    switch (operation.action) {
    case jugs::Action::Fill: return JugStage::fillingArea();
    case jugs::Action::Empty: return JugStage::drainArea();
    case jugs::Action::Pour: break;
    }
    return stage.jugArea(operation.destination);
}

void paintName(const Canvas& canvas, const JugStage& stage, QPointF centre, jugs::Operation operation,
               const QColor& colour) {
    const QString name = wording::translatedName(operation);
    const TextStyle style{stage.legible(21), canvas.theme.onAccent, QFont::DemiBold};
    const QRectF pill = centredAt(centre, Canvas::widthOf(name, style) + 26, style.size + 16);
    canvas.roundedBox(pill, pill.height() / 2, colour);
    canvas.text(pill, name, style);
}

/// The way that the water takes.
QLineF flowOf(const JugStage& stage, jugs::Operation operation) {
    const auto mouthOf = [&](jugs::Jug jug) {
        return stage.isCrowded() ? QPointF(stage.place(jug).x, -stage.tallest() - 44)
                                 : QPointF(stage.place(jug).x * 0.72, stage.jugArea(jug).top() - 22);
    };
    switch (operation.action) {
    case jugs::Action::Fill:
        return {{std::copysign(20, stage.place(operation.source).x), JugStage::spoutY + 16},
                mouthOf(operation.source)};
    case jugs::Action::Empty: return {mouthOf(operation.source) * 0.9 - QPointF(0, 50), {0, -18}};
    case jugs::Action::Pour: break;
    }
    return {mouthOf(operation.source), mouthOf(operation.destination)};
}

} // namespace

std::optional<jugs::Operation> operationAt(const jugs::Task& task, const JugStage& stage, jugs::Jug jug,
                                           QPointF point) {
    for (const jugs::Operation operation : task.operations()) {
        if (operation.source == jug && areaOf(stage, operation).contains(point)) {
            return operation;
        }
    }
    return std::nullopt;
}

void paintJugMarks(const Canvas& canvas, const jugs::Task& task, const JugMarks& marks) {
    const JugStage stage(task, canvas.rect);
    const PainterState state(canvas.painter);
    canvas.painter.setTransform(stage.toCanvas(), true);
    const QColor accent = canvas.theme.accent;
    const QRectF chosen = stage.jugArea(marks.chosen);
    canvas.roundedBox({chosen.center().x() - 44, 14, 88, 7}, 3.5, accent);
    if (marks.draggedTo) {
        if (const auto operation = operationAt(task, stage, marks.chosen, *marks.draggedTo)) {
            const QRectF area = areaOf(stage, *operation);
            canvas.roundedBox(area, 18, faded(accent, 0.1), QPen(accent, 3, Qt::DashLine, Qt::RoundCap));
            paintName(canvas, stage, *marks.draggedTo - QPointF(0, 44), *operation, accent);
        }
    } else if (marks.hint) {
        const QLineF way = flowOf(stage, *marks.hint);
        canvas.arrow(way.p1(), way.p2(), QPen(canvas.theme.warning, 6, Qt::SolidLine, Qt::RoundCap), 26);
        paintName(canvas, stage,
                  way.pointAt(0.45) - QPointF(0, stage.isCrowded() ? stage.legible(21) + 10 : 0), *marks.hint,
                  canvas.theme.warning);
    }
}

} // namespace pourslide
