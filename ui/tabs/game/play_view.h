#pragma once

#include "core/random.h"
#include "ui/model/selection.h"
#include "ui/puzzles/slide/advisor.h"
#include "ui/tabs/game/game_timelines.h"

namespace pourslide {

struct Scramble {
    int side = slide::judgeSide;
    Seed seed{};
};

/// The game that is played by hand. Its moves are a timeline, so to undo is to step back, and a move made
/// there replaces those that followed.
class PlayView : public QObject {
    Q_OBJECT
public:
    enum class Motion { Glide, Jump };

    PlayView(Selection& selection, Player& player, Advisor& advisor);

    /// At most one of them is not null, and neither unless the Play view shows.
    [[nodiscard]] const jugs::Game* jugGame() const;
    [[nodiscard]] const slide::Replay* boardGame() const;
    /// How many moves stand.
    [[nodiscard]] Step position() const { return m_player.destination(); }
    /// Whether the goal is not reached, but can be.
    [[nodiscard]] bool canBeHelped() const;
    [[nodiscard]] bool wasHelped() const { return m_wasHelped; }

    void useOpenCase();
    void startScramble(Scramble scramble);
    /// Nothing if the game comes from the open case.
    [[nodiscard]] const std::optional<Scramble>& scramble() const { return m_scramble; }
    [[nodiscard]] TileFaces faces() const { return m_faces; }
    void setFaces(TileFaces faces);

    /// Both ignore what would change nothing.
    void play(jugs::Operation operation);
    void play(const std::string& letters, Motion motion = Motion::Glide);
    /// Shows the next move, or plays it if it is showing.
    void hint();
    /// Plays the rest.
    void solve();

    /// The marks of the present position.
    [[nodiscard]] BoardMarks boardMarks() const {
        return m_markedStep == position() ? m_boardMarks : BoardMarks{};
    }
    [[nodiscard]] JugMarks jugMarks() const {
        return m_markedStep == position() ? m_jugMarks : JugMarks{m_jugMarks.chosen};
    }
    void mark(const BoardMarks& marks);
    void mark(const JugMarks& marks);

signals:
    /// A new game.
    void begun();
    void changed();

private:
    using Origin = std::variant<std::monostate, jugs::Puzzle, slide::Board>;

    [[nodiscard]] Origin originOfCase() const;
    void present();
    void begin(const Origin& origin);
    void show();
    void dropMarks();
    /// Passes on the best known way from the present board, unless the user has moved on by then.
    void askSolver(slide::Seconds time, const std::function<void(const std::string&)>& use);
    void appendLetters(const std::string& letters);

    Selection& m_selection;
    Player& m_player;
    Advisor& m_advisor;
    std::variant<std::monostate, jugs::Game, slide::Replay> m_game;
    std::optional<Origin> m_lastCase; ///< A game lasts until another case is chosen.
    std::optional<Scramble> m_scramble;
    TileFaces m_faces = TileFaces::AsTyped;
    Step m_leftAt = 0; ///< The position to come back to from another view.
    bool m_wasHelped = false;
    Step m_markedStep = 0;
    BoardMarks m_boardMarks;
    JugMarks m_jugMarks;
};

} // namespace pourslide
