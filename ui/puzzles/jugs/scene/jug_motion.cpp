#include "ui/puzzles/jugs/scene/jug_motion.h"

#include "ui/scenes/easing.h"

#include <QtMath>

#include <cmath>

namespace pourslide {
namespace {

using jugs::Action;

// A step has three parts: the jug goes to its place, water flows, and the jug goes home.
constexpr double flowBegins = 0.28;
constexpr double flowEnds = 0.74;
/// The part of the flow that the stream takes to reach its end, and to leave its start.
constexpr double fallTime = 0.12;

class Choreography {
public:
    Choreography(const JugShot& shot, const JugStage& stage)
        : m_shot(shot), m_stage(stage), m_operation(*shot.operation),
          m_after(shot.task.after(m_operation, shot.before)), m_mover(stage.place(m_operation.source)),
          m_flow(phase(shot.progress, flowBegins, flowEnds)),
          m_share(std::lerp(phase(m_flow, fallTime * 0.6, 0.97), eased(phase(m_flow, fallTime * 0.6, 0.97)),
                            0.5)),
          m_away(std::min(phase(shot.progress, 0, flowBegins), 1 - phase(shot.progress, flowEnds, 1))) {}

    void direct(JugMotion& motion) const {
        for (const JugPlace& place : m_stage.places()) {
            const jugs::Amount before = m_shot.before[place.jug];
            const jugs::Amount change = m_after[place.jug] - before;
            JugPose& pose = poseOf(motion, place.jug);
            // Both jugs round the same number, so what leaves one arrives in the other in every frame.
            const jugs::Amount whole = std::abs(change);
            const jugs::Amount moved =
                m_share >= 1
                    ? whole
                    : std::min<jugs::Amount>(whole, std::llround(static_cast<double>(whole) * m_share));
            pose.amount = before + (change < 0 ? -moved : moved);
            pose.depth =
                std::lerp(pose.depth, place.depthOf(static_cast<double>(m_after[place.jug])), m_share);
        }
        if (m_operation.action == Action::Fill) {
            fill(motion);
        } else {
            tip(motion);
        }
    }

private:
    static JugPose& poseOf(JugMotion& motion, jugs::Jug jug) {
        return motion.poses[static_cast<std::size_t>(jug)];
    }

    [[nodiscard]] bool flows() const { return m_after != m_shot.before && m_flow > 0 && m_flow < 1; }
    [[nodiscard]] double strength() const {
        return eased(std::min(phase(m_flow, 0, 0.15), 1 - phase(m_flow, 0.8, 1)));
    }

    [[nodiscard]] Stream stream(QPointF from, QPointF to, std::optional<jugs::Jug> into) const {
        return {from,   to,  5 + 10 * strength(), phase(m_flow, 1 - fallTime, 1), phase(m_flow, 0, fallTime),
                m_flow, into};
    }

    /// How high the moving jug must be held to pass over those that stand between `from` and `to`; 0 for
    /// none.
    [[nodiscard]] double clearance(double from, double to) const {
        double height = 0;
        for (const JugPlace& place : m_stage.places()) {
            const double half = place.vessel.width / 2 + 8;
            if (place.jug != m_operation.source && place.jug != m_operation.destination &&
                place.x + half > std::min(from, to) && place.x - half < std::max(from, to)) {
                height = std::max(height, place.vessel.height + 12);
            }
        }
        return m_stage.isCrowded() ? height : 0;
    }

    /// The jug slides under the tap, or is carried there over the others.
    void fill(JugMotion& motion) const {
        JugPose& pose = poseOf(motion, m_mover.jug);
        const double height = clearance(m_mover.x, 0);
        const double way = eased(height > 0 ? phase(m_away, 0.28, 0.74) : m_away);
        const double lift = eased(phase(m_away, 0, 0.3)) - eased(phase(m_away, 0.72, 1));
        pose.transform = QTransform::fromTranslate(m_mover.x * (1 - way), -height * lift);
        if (flows()) {
            motion.tapTurn = strength();
            motion.stream = stream({0, JugStage::spoutY - 4}, {0, -pose.depth}, m_mover.jug);
        }
    }

    /// The jug lifts and tilts, over the other jug or over the drain. It turns about its lip, and always
    /// just far enough for the water it still holds to reach the lip.
    void tip(JugMotion& motion) const {
        const JugPlace* receiver =
            m_operation.action == Action::Pour ? &m_stage.place(m_operation.destination) : nullptr;
        const double direction = (receiver != nullptr ? receiver->x : 0) > m_mover.x ? 1 : -1;
        JugPose& pose = poseOf(motion, m_mover.jug);
        const double spill = m_mover.vessel.spillAngle(pose.depth);
        const double angle = m_after == m_shot.before ? std::min(spill * 0.7, 25.0) : spill + 5 * strength();

        QPointF goal(-direction * 44, -84);
        if (receiver != nullptr) {
            constexpr double gap = 26;
            // The nearer the jug is to lying flat, the further it can reach over the rim without touching.
            const double reach = std::min(gap * std::tan(qDegreesToRadians(std::min(angle, 60.0))) - 14,
                                          receiver->vessel.width * 0.12);
            goal = {receiver->x - direction * (receiver->vessel.width / 2 - reach),
                    -receiver->vessel.height - gap};
        }
        const QPointF lip = m_mover.vessel.lip(direction);
        const QPointF home = lip + QPointF(m_mover.x, 0);
        // In a crowd it rises before it goes anywhere, and its foot swings over those behind it.
        const double rise = m_stage.isCrowded() ? 0.32 : 0;
        const double swing = direction * std::hypot(m_mover.vessel.width, m_mover.vessel.height);
        const double floor = std::max(
            16.0,
            clearance((direction > 0 ? std::min(home.x(), goal.x()) : std::max(home.x(), goal.x())) - swing,
                      goal.x()));
        const double risen = rise > 0 ? rise + 0.04 : 0.4;
        QPointF at(std::lerp(home.x(), goal.x(), eased(phase(m_away, std::max(rise, 0.08), 1))),
                   std::lerp(home.y(), goal.y(),
                             eased(phase(m_away, 0,
                                         goal.y() >= home.y() ? 1
                                         : rise > 0           ? risen
                                                              : 0.8))));
        const QTransform tilt = QTransform()
                                    .rotate(direction * angle * eased(phase(m_away, std::max(rise, 0.15), 1)))
                                    .translate(-lip.x(), -lip.y());
        const double hang = tilt.map(m_mover.vessel.inside()).boundingRect().bottom();
        at.setY(std::min(at.y(), -hang - floor * eased(phase(m_away, 0, risen))));
        pose.transform = tilt * QTransform::fromTranslate(at.x(), at.y());

        if (flows()) {
            const QPointF end = receiver != nullptr
                                    ? QPointF(receiver->x - direction * receiver->vessel.width * 0.04,
                                              -poseOf(motion, receiver->jug).depth)
                                    : QPointF();
            motion.stream = stream(at + QPointF(-direction * 7, -1 - 3 * strength()), end,
                                   receiver != nullptr ? std::optional(receiver->jug) : std::nullopt);
        }
    }

    const JugShot& m_shot;
    const JugStage& m_stage;
    jugs::Operation m_operation;
    jugs::Amounts m_after;
    const JugPlace& m_mover;
    double m_flow;  ///< How much of the time of flowing has passed.
    double m_share; ///< How much of the water has moved.
    double m_away;  ///< From 0, at home, to 1, in place.
};

} // namespace

QPointF Stream::at(double t) const {
    return {std::lerp(from.x(), to.x(), t), std::lerp(from.y(), to.y(), t * (0.12 + 0.88 * t))};
}

JugMotion motionOf(const JugShot& shot, const JugStage& stage) {
    JugMotion motion;
    for (const JugPlace& place : stage.places()) {
        const jugs::Amount amount = shot.before[place.jug];
        motion.poses.push_back(
            {QTransform::fromTranslate(place.x, 0), amount, place.depthOf(static_cast<double>(amount))});
    }
    if (shot.operation) {
        Choreography(shot, stage).direct(motion);
    }
    if (shot.carried) {
        const bool isReturning = shot.operation && shot.progress < 1;
        const QPointF offset =
            shot.carried->offset * (isReturning ? 1 - eased(phase(shot.progress, 0, flowBegins)) : 1);
        motion.poses[indexOf(shot.carried->jug)].transform *=
            QTransform::fromTranslate(offset.x(), offset.y());
    }
    return motion;
}

} // namespace pourslide
