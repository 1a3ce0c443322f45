#include "ui/model/player.h"

#include "ui/scenes/notice_timeline.h"

#include <algorithm>
#include <cmath>

namespace pourslide {
namespace {

constexpr int frameMilliseconds = 16;
/// A step shorter than this has too few frames to show its movement, which would only flicker.
constexpr double shortestAnimatedStep = 0.1;
/// After a stall, such as a suspended machine, the film goes on rather than jumps.
constexpr double longestFrame = 0.25;

} // namespace

Player::Player() : m_timeline(std::make_shared<NoticeTimeline>(SceneCard{})) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(frameMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const double seconds = static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
        m_clock.start();
        advance(std::min(seconds, longestFrame));
    });
}

void Player::setTimeline(SharedTimeline timeline, Start start) {
    m_timeline = std::move(timeline);
    const Step length = m_timeline->length();
    if (start == Start::AtBeginning || m_whole >= length) {
        m_whole = start == Start::AtBeginning ? 0 : length;
        m_fraction = 0;
        pause();
    }
    m_goal = m_isPlaying ? length : std::min(m_goal, length);
    emit timelineChanged();
    emit stepChanged();
    emit moved();
}

Moment Player::moment() const {
    const bool tooFast = isMoving() && m_timeline->secondsPerStep() / speed() < shortestAnimatedStep;
    if (m_fraction == 0 || m_reducedMotion || tooFast) {
        return {step(), 1};
    }
    // After a recorded move, the picture waits as long as the person did.
    const double stretch = std::max(1.0, recordedSeconds(step()).value_or(0) / m_timeline->secondsPerStep());
    return {step(), std::min(1.0, m_fraction * stretch)};
}

std::optional<double> Player::recordedSeconds(Step step) const {
    return m_isPlaying && step > 0 && step <= m_timeline->length() ? m_timeline->recordedSeconds(step)
                                                                   : std::nullopt;
}

double Player::stepsIn(double seconds) const {
    double steps = 0;
    double left = 1 - m_fraction;
    for (Step step = m_whole + 1; const std::optional<double> duration = recordedSeconds(step); ++step) {
        if (seconds < left * *duration) {
            return steps + seconds / *duration;
        }
        seconds -= left * *duration;
        steps += std::exchange(left, 1);
    }
    return steps + seconds / m_timeline->secondsPerStep();
}

double Player::share() const {
    const auto length = static_cast<double>(m_timeline->length());
    return length == 0 ? 0 : (static_cast<double>(m_whole) + m_fraction) / length;
}

void Player::play() {
    if (m_timeline->length() == 0) {
        return;
    }
    if (m_whole == m_timeline->length()) {
        place(0, 0);
    }
    setPlaying(true);
    runTo(m_timeline->length());
}

void Player::playOrPause() {
    if (m_isPlaying) {
        pause();
    } else {
        play();
    }
}

void Player::pause() {
    const bool wasRecorded = recordedSeconds(step()).has_value();
    m_timer.stop();
    setPlaying(false);
    if (m_reducedMotion || wasRecorded || m_timeline->secondsPerStep() / speed() < shortestAnimatedStep) {
        place(step(), 0); // Stay on the picture that was showing.
    }
}

void Player::stepForward() {
    const Step from = isMoving() && m_goal > m_whole ? (m_isPlaying ? step() : m_goal) : m_whole;
    const bool finishesStep = from > m_whole;
    setPlaying(false);
    if (finishesStep) {
        place(from, 0);
    }
    runTo(std::min(from + 1, m_timeline->length()));
}

void Player::stepBack() {
    setPlaying(false);
    if (isMoving() && m_goal <= m_whole) {
        place(m_goal, 0);
    }
    runTo(std::max<Step>(step() - 1, 0));
}

void Player::glideTo(Step step) {
    setPlaying(false);
    runTo(std::clamp<Step>(step, 0, m_timeline->length()));
}

void Player::seek(Step step) {
    m_timer.stop();
    setPlaying(false);
    place(std::clamp<Step>(step, 0, m_timeline->length()), 0);
}

void Player::scrub(double share) {
    constexpr Step mostStepsScrubbedSmoothly = 60;
    const Step length = m_timeline->length();
    const double position = std::clamp(share, 0.0, 1.0) * static_cast<double>(length);
    if (share >= 1 || length > mostStepsScrubbedSmoothly) {
        seek(share >= 1 ? length : std::llround(position));
        return;
    }
    pause();
    place(static_cast<Step>(position), position - std::floor(position));
}

void Player::settle() {
    runTo(m_whole + (m_fraction >= 0.5 ? 1 : 0));
}

void Player::setSpeed(double speed) {
    const auto* nearest =
        std::ranges::min_element(speeds, {}, [&](double other) { return std::abs(other - speed); });
    changeSpeed(static_cast<int>(nearest - speeds.begin()) - static_cast<int>(m_speed));
}

void Player::changeSpeed(int notches) {
    const std::size_t speed =
        std::clamp(static_cast<int>(m_speed) + notches, 0, static_cast<int>(speeds.size()) - 1);
    if (std::exchange(m_speed, speed) != speed) {
        emit speedChanged();
    }
}

void Player::advance(double seconds) {
    if (!isMoving()) {
        return;
    }
    const double distance = stepsIn(seconds * speed());
    const double ahead = static_cast<double>(m_goal - m_whole) - m_fraction;
    if (ahead > 0 &&
        isHeldUpTo(distance >= ahead ? m_goal
                                     : m_whole + static_cast<Step>(std::ceil(m_fraction + distance)))) {
        return;
    }
    if (distance >= std::abs(ahead)) {
        seek(m_goal);
        return;
    }
    const double position = m_fraction + std::copysign(distance, ahead);
    place(m_whole + static_cast<Step>(std::floor(position)), position - std::floor(position));
}

void Player::runTo(Step goal) {
    m_goal = goal;
    if ((goal == m_whole && m_fraction == 0) || (m_reducedMotion && !m_isPlaying)) {
        if (!isHeldUpTo(goal)) {
            seek(goal);
        }
        return;
    }
    m_clock.start();
    m_timer.start();
    advance(1e-6); // The step has begun, so the lists and the caption show it at once.
}

bool Player::isHeldUpTo(Step last) {
    for (Step next = step() + 1; m_mayBegin && next <= last; ++next) {
        if (!m_mayBegin(next)) {
            const bool wasPlaying = m_isPlaying;
            seek(next - 1);
            emit held(wasPlaying);
            return true;
        }
    }
    return false;
}

void Player::place(Step whole, double fraction) {
    const Step before = step();
    m_whole = whole;
    m_fraction = fraction;
    if (step() != before) {
        emit stepChanged();
    }
    emit moved();
}

void Player::setPlaying(bool playing) {
    if (std::exchange(m_isPlaying, playing) != playing) {
        emit playingChanged();
    }
}

} // namespace pourslide
