#include "ui/puzzles/jugs/scene/jug_fixtures.h"

#include "ui/scenes/easing.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace pourslide::fixtures {
namespace {

constexpr double counterTop = 5; // Glass is this thick under a jug's floor.
constexpr double slab = 12;
constexpr double pipeY = JugStage::spoutY - 44;
constexpr double valve = -56;
constexpr double riserX = -112;

/// A number from 0 to 1 that looks random but is the same in every frame.
double scatter(int index, double salt) {
    const double value = (index + 1) * salt;
    return value - std::floor(value);
}

QPainterPath funnel(double inset) {
    const double top = counterTop + slab;
    const double mouth = 46 - inset;
    const double pipe = 13 - std::min(inset, 4.0);
    QPainterPath path({-mouth, top});
    path.cubicTo(-mouth, top + 24, -pipe, top + 16, -pipe, top + 44);
    path.lineTo(-pipe, JugStage::drainDepth);
    path.lineTo(pipe, JugStage::drainDepth);
    path.lineTo(pipe, top + 44);
    path.cubicTo(pipe, top + 16, mouth, top + 24, mouth, top);
    return path;
}

/// `colour`, fading out towards the bottom of the drain.
QLinearGradient downTheDrain(const QColor& colour, const Theme& theme) {
    QLinearGradient gradient(0, JugStage::drainDepth - 44, 0, JugStage::drainDepth);
    gradient.setColorAt(0, colour);
    gradient.setColorAt(1, theme.counter);
    return gradient;
}

/// `swell` is how full of water it is, from 0 to 1.
void paintDrain(const Canvas& canvas, double swell) {
    const Theme& theme = canvas.theme;
    canvas.painter.fillPath(funnel(0), downTheDrain(mixed(theme.counter, theme.metal, 0.7), theme));
    if (swell > 0) {
        canvas.painter.fillPath(funnel(34 - 27 * swell),
                                downTheDrain(mixed(theme.metal, theme.waterDeep, swell * 3), theme));
    }
    canvas.roundedBox({-56, counterTop - 1, 112, slab + 2}, 4, theme.metalShade);
    for (int slot = -3; slot <= 3; ++slot) {
        const bool isWet = swell > 0 && std::abs(slot) <= 2;
        canvas.roundedBox({slot * 14 - 3.0, counterTop + 2, 6, slab - 4}, 2,
                          isWet ? theme.water : theme.counter);
    }
}

void paintTapBody(const Canvas& canvas) {
    QPainter& painter = canvas.painter;
    const Theme& theme = canvas.theme;
    QPainterPath pipe({riserX, pipeY - 32});
    pipe.lineTo(riserX, pipeY - 24);
    pipe.quadTo(riserX, pipeY, riserX + 24, pipeY);
    pipe.lineTo(-30, pipeY);
    pipe.quadTo(0, pipeY, 0, pipeY + 30);
    painter.strokePath(pipe, QPen(theme.metalShade, 25, Qt::SolidLine, Qt::FlatCap));
    painter.strokePath(pipe, QPen(theme.metal, 20, Qt::SolidLine, Qt::FlatCap));
    canvas.line({riserX + 26, pipeY - 5}, {-26, pipeY - 5}, mixed(theme.metal, Qt::white, 0.45), 3.5);

    const QPen edge(theme.metalShade, 2.5);
    canvas.roundedBox({riserX - 16, pipeY - 40, 32, 13}, 4, theme.metal, edge);
    canvas.roundedBox({-16, JugStage::spoutY - 15, 32, 14}, 4, theme.metal, edge);
    canvas.roundedBox({valve - 4, pipeY - 34, 8, 18}, 1, theme.metalShade);
    canvas.roundedBox({valve - 16, pipeY - 19, 32, 36}, 8, theme.metal, edge);
}

} // namespace

void paintRoom(const Canvas& canvas, const JugStage& stage) {
    QPainter& painter = canvas.painter;
    const Theme& theme = canvas.theme;
    const QRectF all = stage.bounds().adjusted(-2, -2, 2, 2);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(QRectF(all.topLeft(), QPointF(all.right(), counterTop + 1)), theme.stage);
    painter.fillRect(QRectF(QPointF(all.left(), counterTop + 1), all.bottomRight()), theme.counter);
    painter.fillRect(QRectF(all.left(), counterTop, all.width(), slab),
                     mixed(theme.counter, theme.metal, 0.5));
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintPlumbing(const Canvas& canvas, const JugStage& stage, const Stream* draining) {
    const Theme& theme = canvas.theme;
    const QRectF riser(QPointF(riserX - 12.5, stage.bounds().top() - 2), QPointF(riserX + 12.5, pipeY - 30));
    canvas.painter.fillRect(riser, theme.metalShade);
    canvas.painter.fillRect(riser.adjusted(2.5, 0, -2.5, 0), theme.metal);
    canvas.painter.fillRect(riser.adjusted(6, 0, -15.5, 0), mixed(theme.metal, Qt::white, 0.45));

    const double swell =
        draining == nullptr ? 0 : std::min(phase(draining->age, 0.12, 0.3), 1 - phase(draining->age, 0.9, 1));
    const int level = static_cast<int>(std::ceil(swell * 8));
    canvas.sprite("drain" + QString::number(level), JugStage::drainArea(),
                  [&](const Canvas& drain) { paintDrain(drain, level / 8.0); });
}

void paintTap(const Canvas& canvas, double turn) {
    canvas.sprite("tap", QRectF(-130, -545, 180, 110), paintTapBody);
    // The handle turns half a circle about its stem, seen from the side.
    const double reach = 7 + 21 * std::abs(std::cos(turn * std::numbers::pi));
    canvas.roundedBox({valve - reach, pipeY - 43, 2 * reach, 11}, 5.5, canvas.theme.accent);
}

void paintStream(const Canvas& canvas, const Stream& stream) {
    constexpr int segments = 22;
    QPolygonF left;
    QPolygonF right;
    QPolygonF shine;
    for (int i = 0; i <= segments; ++i) {
        const double t = std::lerp(stream.tail, stream.head, static_cast<double>(i) / segments);
        const QPointF point = stream.at(t);
        const QLineF normal = QLineF(stream.at(t), stream.at(t + 0.01)).normalVector().unitVector();
        // Falling water speeds up and thins out, and a ripple runs down it.
        const double ripple = 1 + 0.08 * t * std::sin(t * 19 - stream.age * 55);
        const double pointed = stream.tail > 0 ? std::min(1.0, 0.2 + i / 5.0) : 1;
        const QPointF half =
            QPointF(normal.dx(), normal.dy()) * (stream.width / 2 * (1 - 0.3 * t) * ripple * pointed);
        left << point + half;
        right.prepend(point - half);
        shine << point + half * 0.35;
    }
    QPainter& painter = canvas.painter;
    painter.setPen(Qt::NoPen);
    painter.setBrush(canvas.theme.water);
    painter.drawPolygon(left + right, Qt::WindingFill);
    if (stream.head < 1) {
        painter.drawEllipse(stream.at(stream.head), stream.width * 0.55, stream.width * 0.7);
    }
    painter.setPen(
        QPen(faded(canvas.theme.foam, 0.55), stream.width * 0.16, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    painter.drawPolyline(shine.mid(3));
}

void paintSplash(const Canvas& canvas, const Stream& stream, double depth) {
    const double force = std::min(phase(stream.age, 0.12, 0.22), 1 - phase(stream.age, 0.88, 1));
    if (force <= 0) {
        return;
    }
    QPainter& painter = canvas.painter;
    painter.setPen(Qt::NoPen);
    for (int i = 0; i < 8; ++i) {
        const double life = scatter(0, stream.age * 3.2 + scatter(i, 0.618));
        const double sideways = (i % 2 == 0 ? 1 : -1) * (12 + 22 * scatter(i, 0.377));
        const double drop = (1.6 + 1.8 * scatter(i, 0.731)) * force;
        painter.setBrush(canvas.theme.water);
        painter.drawEllipse(stream.to +
                                QPointF(sideways * life, -life * (1 - life) * (50 + 60 * scatter(i, 0.289))),
                            drop, drop);

        const double bubble = (2 + 2.5 * scatter(i, 0.453)) * force;
        const double dive =
            std::min(depth - 8, 30 + 60 * scatter(i, 0.811)) * std::sin(life * std::numbers::pi);
        if (dive > bubble) {
            painter.setBrush(faded(canvas.theme.foam, 0.75 * (1 - life)));
            painter.drawEllipse(stream.to + QPointF(sideways * life * 0.9, dive), bubble, bubble);
        }
    }
    painter.setBrush(faded(canvas.theme.foam, 0.9));
    painter.drawEllipse(stream.to + QPointF(0, 1), 15 * force, 3.5 * force);
}

} // namespace pourslide::fixtures
