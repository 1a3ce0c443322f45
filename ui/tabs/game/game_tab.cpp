#include "ui/tabs/game/game_tab.h"

#include "core/text/tr.h"
#include "ui/tabs/game/game_input.h"
#include "ui/tabs/game/game_panes.h"
#include "ui/timelines/notice_timeline.h"
#include "ui/widgets/scene_view.h"

#include <QMenuBar>

namespace pourslide {

GameTab::GameTab(Session& session) : m_session(session) {
    for (const Family* family : allFamilies()) {
        Game* game = m_games.emplace_back(family->makeGame(session)).get();
        connect(game, &Game::begun, this, [this, game] { adopt(game); });
        connect(game, &Game::changed, this, &Tab::changed);
    }
    connect(&session.player, &Player::stepChanged, this, [this] {
        if (game() != nullptr) {
            emit changed();
        }
    });
}

QString GameTab::title() const {
    return Tr::tr("Play");
}

void GameTab::addMenu(QMenuBar* bar, FileFlow& files) {
    m_actions = fillGameMenu(bar->addMenu(Tr::tr("&Game")), m_session, *this, files);
}

ModePanes GameTab::buildPanes(SceneView& scene) {
    new GameInput(scene, *this);
    return gamePanes(m_session, *this, m_actions, scene);
}

Game* GameTab::gameOfCase() const {
    const auto place = std::ranges::find(allFamilies(), &familyOf(m_session.document.input()->problem()));
    return m_session.selection.good() != nullptr ? m_games[place - allFamilies().begin()].get() : nullptr;
}

std::string GameTab::nameOfCase() const {
    return gameOfCase() != nullptr ? gameOfCase()->nameOf(*m_session.selection.good()) : std::string();
}

void GameTab::playOpenCase() {
    gameOfCase() != nullptr ? gameOfCase()->begin(*m_session.selection.good()) : adopt(nullptr);
}

void GameTab::adopt(Game* game) {
    prepareToLeave();
    m_game = game;
    m_lastCase = nameOfCase();
    if (player() != nullptr) {
        refresh(Player::Start::AtBeginning);
    } else {
        emit wanted();
    }
    if (game != nullptr && game->hasOwnPuzzle()) {
        emit keysWanted();
    }
}

void GameTab::present(Player& player, Player::Start /*start*/) {
    if (m_lastCase != nameOfCase()) {
        playOpenCase();
    } else if (m_game != nullptr) {
        m_game->leave();
        m_game->enter(player);
    } else {
        player.setTimeline(std::make_shared<NoticeTimeline>(
                               SceneCard{Glyph::None, Tone::Muted, Tr::tr("Nothing to play"),
                                         Tr::tr("Choose a case that has no error, or scramble a board.")}),
                           Player::Start::AtBeginning);
        emit changed();
    }
}

void GameTab::prepareToLeave() {
    if (m_game != nullptr) {
        m_game->leave();
    }
}

} // namespace pourslide
