#pragma once

#include "core/random.h"
#include "ui/model/session.h"
#include "ui/puzzles/game.h"
#include "ui/puzzles/slide/advisor.h"
#include "ui/puzzles/slide/board_game_timeline.h"

class QAction;

namespace pourslide {

/// The choice that a game offers. Tiles that are characters show as they are under `Letters`.
enum class TileLabels { Letters, Numbers };

struct Scramble {
    int side = slide::judgeSide;
    Seed seed{};
};

/// The entries of the Game menu that belong to boards.
struct BoardActions {
    QAction* scramble = nullptr;
    QAction* prove = nullptr;
    QAction* buildTables = nullptr;
};

/// A board played by hand.
class BoardGame final : public Game {
public:
    explicit BoardGame(Session& session);

    [[nodiscard]] std::string nameOf(const Case& item) const override;
    void begin(const Case& item) override;
    [[nodiscard]] bool hasOwnPuzzle() const override { return m_scramble.has_value(); }
    [[nodiscard]] bool canBeHelped() const override;
    void hint() override;
    void solve() override;
    [[nodiscard]] GameReport report() const override;
    [[nodiscard]] QString text() const override;
    [[nodiscard]] std::function<void()> actionOf(int key) override;
    Qt::CursorShape follow(const Gesture& gesture) override;
    void addStarters(QMenu* menu) override;
    void addTools(QMenu* menu) override;
    [[nodiscard]] ModePanes buildPanes(SceneView& scene) override;

    /// Null unless this game shows.
    [[nodiscard]] const slide::Route* moves() const { return player() != nullptr ? &*m_game : nullptr; }

    /// From the board after `step` moves to the goal.
    [[nodiscard]] slide::Task taskAt(Step step) const { return {m_game->boardAt(step), m_task->goal}; }
    [[nodiscard]] bool hasSolution() const { return obstacleOf(*m_task).isEmpty(); }
    [[nodiscard]] Advisor& advisor() { return m_advisor; }

    void startScramble(Scramble scramble);
    /// Nothing if the game comes from the open case.
    [[nodiscard]] const std::optional<Scramble>& scramble() const { return m_scramble; }

    [[nodiscard]] TileLabels labels() const { return m_labels; }
    void setLabels(TileLabels labels);

private:
    enum class Motion { Glide, Jump };

    [[nodiscard]] SharedTimeline timeline() const override;
    void beginWith(const slide::Task& task, const BoardStyle& style);

    /// The task and the style as the chosen labels have them.
    [[nodiscard]] std::pair<slide::Task, BoardStyle> labelled() const;

    /// Ignores moves that cannot be made.
    void play(const std::string& letters, Motion motion = Motion::Glide);
    void append(const std::string& letters);

    /// The marks of the present position.
    [[nodiscard]] BoardMarks marks() const { return markedStep() == position() ? m_marks : BoardMarks{}; }
    void mark(const BoardMarks& marks);

    /// Passes on the best known way from the present board, unless the user has moved on by then.
    void askSolver(slide::Seconds time, const std::function<void(const std::string&)>& use);

    Advisor m_advisor;
    BoardActions m_actions;
    std::optional<slide::Task> m_task;
    BoardStyle m_style;
    std::optional<slide::Walk> m_game;
    std::optional<Scramble> m_scramble;
    TileLabels m_labels = TileLabels::Letters;
    BoardMarks m_marks;
};

} // namespace pourslide
