#pragma once

#include "ui/tabs/tab.h"

namespace pourslide {

/// The entries of the Game menu that also have a button.
struct GameActions {
    QAction* openCase = nullptr;
    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* hint = nullptr;
    QAction* solve = nullptr;
    QAction* copy = nullptr;
    QAction* save = nullptr;
};

/// Lets the user play the current case by hand, or a puzzle that a family's game makes itself.
class GameTab final : public Tab {
public:
    explicit GameTab(Session& session);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] bool showsEditor() const override { return game() == nullptr || !game()->hasOwnPuzzle(); }
    [[nodiscard]] bool isPlayedByHand() const override { return true; }
    void addMenu(QMenuBar* bar, FileFlow& files) override;
    [[nodiscard]] ModePanes buildPanes(SceneView& scene) override;

    /// Null unless a game shows.
    [[nodiscard]] Game* game() const { return player() != nullptr ? m_game : nullptr; }

    /// One for each family, in their order.
    [[nodiscard]] const std::vector<std::unique_ptr<Game>>& games() const { return m_games; }

    void playOpenCase();

private:
    void present(Player& player, Player::Start start) override;
    void prepareToLeave() override;
    void afterLeaving() override { emit changed(); }

    /// Null unless the current case is good.
    [[nodiscard]] Game* gameOfCase() const;
    [[nodiscard]] std::string nameOfCase() const;
    void adopt(Game* game);

    Session& m_session;
    GameActions m_actions;
    std::vector<std::unique_ptr<Game>> m_games;
    Game* m_game = nullptr;
    std::optional<std::string> m_lastCase; ///< A game lasts until another case is chosen.
};

} // namespace pourslide
