#pragma once

#include "core/judge/case.h"
#include "ui/puzzles/mode.h"

class QMenu;

namespace pourslide {

/// The state of a game as text.
struct GameReport {
    QString count;  ///< "12 moves"
    QString status; ///< How to play, the hint, or how the result compares with the best.
    Tone tone = Tone::Muted;
    QStringList findings; ///< What the solver knows.
    bool isSearching = false;
};

/// What the mouse does on the scene.
struct Gesture {
    QRectF scene;
    QPointF from; ///< Where the button was pressed; `to` if it is not down.
    QPointF to;
    bool isDragging = false;
    bool isReleased = false;
};

/// A family's puzzle, played by hand. Its moves are a timeline, so to undo is to step back, and a move made
/// there replaces those that followed.
class Game : public Mode {
    Q_OBJECT

public:
    /// Names the puzzle that a good case gives to play. A game lasts until that changes.
    [[nodiscard]] virtual std::string nameOf(const Case& item) const = 0;
    virtual void begin(const Case& item) = 0;

    /// Whether the game made its puzzle itself, and does not play the open case.
    [[nodiscard]] virtual bool hasOwnPuzzle() const { return false; }

    /// How many moves stand.
    [[nodiscard]] Step position() const { return player() != nullptr ? player()->destination() : m_leftAt; }

    /// Whether the goal is not reached, but can be. Only then may `hint()` and `solve()` be called.
    [[nodiscard]] virtual bool canBeHelped() const = 0;

    /// Shows the next move, or plays it if it is showing.
    virtual void hint() = 0;

    /// Plays the rest.
    virtual void solve() = 0;

    [[nodiscard]] virtual GameReport report() const = 0;

    /// The game so far as an input.
    [[nodiscard]] virtual QString text() const = 0;

    /// What a key does, which is nothing for most.
    [[nodiscard]] virtual std::function<void()> actionOf(int key) = 0;

    /// Returns the pointer to show.
    virtual Qt::CursorShape follow(const Gesture& gesture) = 0;

    /// The Game menu's entries that start a game, and those for its solver.
    virtual void addStarters(QMenu* /*menu*/) {}
    virtual void addTools(QMenu* /*menu*/) {}

signals:
    /// A new game, which wants to be shown.
    void begun();
    void changed();

protected:
    /// For `begin()` to call once the new game stands.
    void startOver();

    /// Gives the player the timeline after a change, at the step where it is.
    void show();

    /// Stops any animation, so that the marks that are set next show at once, and only at this position.
    void holdForMarks();
    [[nodiscard]] Step markedStep() const { return m_markedStep; }

    void noteHelp() { m_wasHelped = true; }

    /// "Solved!", or that it was with help.
    [[nodiscard]] QString solvedText() const;

    /// The same, and how the moves that stand compare with the `best`.
    [[nodiscard]] QString comparedWith(Step best, bool isProven) const;

private:
    [[nodiscard]] virtual SharedTimeline timeline() const = 0;
    void present(Player& player, Player::Start start) final;
    void prepareToLeave() final { m_leftAt = position(); }
    void afterLeaving() final { emit changed(); }

    Step m_leftAt = 0;
    Step m_markedStep = 0;
    bool m_wasHelped = false;
};

} // namespace pourslide
