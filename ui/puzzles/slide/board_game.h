#pragma once

#include "core/random.h"
#include "core/slide/solver/review.h"
#include "ui/puzzles/game.h"
#include "ui/puzzles/slide/board_game_timeline.h"
#include "ui/puzzles/slide/large_tables.h"
#include "ui/puzzles/slide/practice/statistics.h"

#include <set>

namespace pourslide {

class SortingProblem;

/// What the tiles of a game show.
enum class TileLabels { Numbers, Letters, Colours, Picture };

/// The entries of the Game menu that belong to boards.
struct BoardActions {
    QAction* scramble = nullptr;
    QAction* choose = nullptr;
    QAction* history = nullptr;
    QAction* hover = nullptr;
    QAction* numbers = nullptr;
    QAction* prove = nullptr;
    QAction* buildTables = nullptr;
};

/// A board played by hand.
class BoardGame final : public Game {
public:
    explicit BoardGame(Session& session);

    [[nodiscard]] std::string nameOf(const Case& item) const override;
    [[nodiscard]] bool isWonAt(Step step) const override {
        return hasSolution() && m_game->boardAt(step) == m_task->goal;
    }
    [[nodiscard]] bool canBeHelped() const override;
    void hint() override;
    void solve() override;
    [[nodiscard]] GameReport report() const override;
    [[nodiscard]] QString text() const override;
    [[nodiscard]] QString movesText(Step count) const override;
    [[nodiscard]] QString judgeText() const override;
    [[nodiscard]] std::function<void()> actionOf(int key) override;
    Qt::CursorShape follow(const Gesture& gesture) override;
    QAction* addStarters(QMenu* menu, FileFlow& files) override;
    QList<QAction*> addHints(QMenu* menu) override;
    void addTools(QMenu* menu) override;
    [[nodiscard]] ModePanes buildPanes(SceneView& scene) override;

    /// Null unless this game shows.
    [[nodiscard]] const slide::Route* moves() const { return player() != nullptr ? &*m_game : nullptr; }

    /// From the board after `step` moves to the goal.
    [[nodiscard]] slide::Task taskAt(Step step) const { return {m_game->boardAt(step), m_task->goal}; }
    [[nodiscard]] bool hasSolution() const { return obstacleOf(*m_task).isEmpty(); }
    [[nodiscard]] const slide::Guide& guide() const { return m_guide; }
    [[nodiscard]] LargeTables& largeTables() { return m_largeTables; }

    /// Searches for the shortest way from the present board, or from the start if the game is won, until it
    /// is stopped.
    void prove();
    [[nodiscard]] bool isProving() const { return solver().work() == Effort::Patience::Endless; }
    /// Shows the scramble that has just been put into the document.
    void announceScramble() { emit dealt(); }

    [[nodiscard]] History& history() { return m_history; }
    /// Opens a game of the history, and plays it in real time. The user must have agreed to close the input.
    void replay(const PastGame& game);

    /// The tutor stays on from one game to the next, but not after the window is closed.
    [[nodiscard]] bool wantsTutor() const { return m_wantsTutor; }
    void setWantsTutor(bool wants);

    /// Whether pointing at a tile moves it, and whether the tiles of a picture show their numbers.
    enum class Option { Hover, PictureNumbers };
    [[nodiscard]] bool isOn(Option option) const;
    void setOn(Option option, bool isOn);

    /// They are remembered. A picture is the one at `picturePath`, or else the last.
    [[nodiscard]] TileLabels labels() const;
    void setLabels(TileLabels labels, const QString& picturePath = {});

private:
    enum class Motion { Glide, Jump };

    [[nodiscard]] SharedTimeline timeline() const override;
    void begin(const Case& item, const QString& moves) override;
    [[nodiscard]] Step length() const override { return m_game->length(); }
    [[nodiscard]] Query queryAt(Step step) const override;
    void learnFromSolver() override;
    void recordWin(bool wasRanked) override;
    void learnAnswerTo(const Query& query);

    /// Tells the solver service the guide's solution, which the game or its review may have improved.
    void offerAnswerTo(const Query& query);
    /// Once the game is won.
    void startReview();
    void loadPicture();

    /// The task and the style as the chosen labels have them.
    [[nodiscard]] std::pair<slide::Task, BoardStyle> labelled() const;

    [[nodiscard]] bool showsTutor() const {
        return m_wantsTutor && suitsSortingByHand(m_task->goal) && hasSolution() && !isWon();
    }
    /// The user's records for this size, and the times of the rows if the game is won.
    [[nodiscard]] QStringList records() const;

    /// Ignores moves that cannot be made.
    void play(const std::string& letters, Motion motion = Motion::Glide);
    void append(const std::string& letters, Mover mover);

    /// The marks of the present position.
    [[nodiscard]] BoardMarks marks() const { return markedStep() == position() ? m_marks : BoardMarks{}; }
    void mark(const BoardMarks& marks);

    /// Passes on the best known way from the present board, unless the user has moved on by then.
    void askSolver(Effort::Patience patience, const std::function<void(const std::string&)>& use);

    LargeTables m_largeTables;
    const SortingProblem* m_problem = nullptr;
    slide::Guide m_guide;
    std::set<slide::Grid> m_settled; ///< The boards on the solutions that searches ended with.
    std::optional<Query> m_lastRequest;
    BoardActions m_actions;
    std::optional<slide::Task> m_task;
    slide::Faces m_faces = slide::Faces::Numbers;
    std::optional<slide::Route> m_game;
    QImage m_picture;
    QString m_picturePath; ///< The last that was asked for.
    std::optional<slide::Review> m_review;
    Jobs::Handle m_reviewing;
    BoardMarks m_marks;
    History m_history;
    Statistics m_statistics; ///< Of this board's size.
    bool m_hasNewBest = false;
    bool m_wantsTutor = false;
    /// Hovering starts at the blank, so that a pointer on its way there moves nothing.
    bool m_hasPointedAtBlank = false;
};

} // namespace pourslide
