#include "ui/puzzles/jugs/scene/jug_marks.h"

#include "core/problems/jugs/jug_wording.h"
#include <cmath>

namespace pourslide {
namespace {

/// Where a jug must be taken for `operation`.
QRectF areaOf(const JugStage& stage, jugs::Operation operation) {
    switch (operation.action) {
    case jugs::Action::Fill: return JugStage::tapArea();
    case jugs::Action::Empty: return JugStage::drainArea();
    case jugs::Action::Pour: break;
    }
    return stage.jugArea(operation.destination);
}

/// An arrow with the operation's name on it.
void paintWay(const Canvas& canvas, const JugStage& stage, QLineF way,
              std::optional<jugs::Operation> operation, const QColor& colour) {
    canvas.arrow(way.p1(), way.p2(), QPen(colour, 6, Qt::SolidLine, Qt::RoundCap), 26);
    if (operation) {
        const QString name = wording::name(*operation);
        const TextStyle style{stage.legible(21), canvas.theme.onAccent, QFont::DemiBold};
        const QRectF pill = centredAt(way.pointAt(0.45) - QPointF(0, stage.isCrowded() ? style.size + 10 : 0),
                                      Canvas::widthOf(name, style) + 26, style.size + 16);
        canvas.roundedBox(pill, pill.height() / 2, colour);
        canvas.text(pill, name, style);
    }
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
        const auto operation = operationAt(task, stage, marks.chosen, *marks.draggedTo);
        if (operation) {
            canvas.roundedBox(areaOf(stage, *operation), 18, faded(accent, 0.12),
                              QPen(accent, 3, Qt::DashLine, Qt::RoundCap));
        }
        paintWay(canvas, stage, {chosen.center(), *marks.draggedTo}, operation, accent);
    } else if (marks.hint) {
        paintWay(canvas, stage, flowOf(stage, *marks.hint), marks.hint, canvas.theme.warning);
    }
}

} // namespace pourslide
