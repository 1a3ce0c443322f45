#pragma once

#include "ui/scenes/timeline.h"

#include <QElapsedTimer>
#include <QTimer>

#include <array>

namespace pourslide {

/// Owns the position, speed and direction on whichever timeline is showing.
/// It moves by elapsed time, and its timer runs only while something moves.
class Player : public QObject {
    Q_OBJECT
public:
    static constexpr std::array speeds{0.25, 0.5,  1.0,   1.5,   2.0,    4.0,
                                       8.0,  32.0, 128.0, 512.0, 2048.0, 8192.0};

    enum class Start { AtBeginning, WhereItWas };

    Player();

    [[nodiscard]] const SharedTimeline& timeline() const { return m_timeline; }
    void setTimeline(SharedTimeline timeline, Start start);

    /// What to paint now.
    [[nodiscard]] Moment moment() const;
    /// The step that is showing or under way.
    [[nodiscard]] Step step() const { return m_whole + (m_fraction > 0 ? 1 : 0); }
    /// The step at which it will rest, unless it is playing.
    [[nodiscard]] Step destination() const { return isMoving() && !m_isPlaying ? m_goal : step(); }
    /// How much of the timeline lies behind, from 0 to 1.
    [[nodiscard]] double share() const;
    [[nodiscard]] bool isPlaying() const { return m_isPlaying; }
    [[nodiscard]] bool isMoving() const { return m_timer.isActive(); }

    /// Plays from here, or from the beginning if this is the end.
    void play();
    /// Freezes the picture, also in the middle of a step.
    void pause();
    void playOrPause();
    /// Both finish a step that is under way in their direction at once, and start the next.
    void stepForward();
    void stepBack();
    /// Moves to a step with animation, and stops there.
    void glideTo(Step step);
    /// Jumps, without animation.
    void seek(Step step);
    /// Jumps to `share()`, which may lie inside a step.
    void scrub(double share);
    /// Runs on to the nearest whole step.
    void settle();

    [[nodiscard]] double speed() const { return speeds[m_speed]; }
    /// Takes the nearest of `speeds`.
    void setSpeed(double speed);
    void changeSpeed(int notches);

    /// Shows whole steps only.
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }

    /// The player stops before any step for which `mayBegin` is false. Jumps are never held up.
    void setGate(std::function<bool(Step)> mayBegin) { m_mayBegin = std::move(mayBegin); }

    /// Moves on as if this much time had passed.
    void advance(double seconds);

signals:
    void timelineChanged();
    /// For every frame.
    void moved();
    /// For every new `step()`, and for a new timeline.
    void stepChanged();
    void playingChanged();
    void speedChanged();
    /// The gate has stopped it before the next step.
    void held(bool wasPlaying);

private:
    /// Returns nothing unless it is playing a recording.
    [[nodiscard]] std::optional<double> recordedSeconds(Step step) const;
    /// How far it gets from here in this time at normal speed.
    [[nodiscard]] double stepsIn(double seconds) const;
    void runTo(Step goal);
    /// Stops at the gate if it is shut before a step up to `last`.
    bool isHeldUpTo(Step last);
    void place(Step whole, double fraction);
    void setPlaying(bool playing);

    SharedTimeline m_timeline;
    Step m_whole = 0;
    double m_fraction = 0; ///< Of the step after `m_whole`; less than 1.
    Step m_goal = 0;
    bool m_isPlaying = false;
    bool m_reducedMotion = false;
    std::size_t m_speed = 2;
    std::function<bool(Step)> m_mayBegin;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace pourslide
