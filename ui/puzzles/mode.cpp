#include "ui/puzzles/mode.h"

namespace pourslide {

void Mode::enter(Player& player) {
    m_player = &player;
    present(player, Player::Start::AtBeginning);
}

void Mode::leave() {
    if (m_player != nullptr) {
        prepareToLeave();
        m_player = nullptr;
        afterLeaving();
    }
}

void Mode::refresh(Player::Start start) {
    if (m_player != nullptr) {
        present(*m_player, start);
    }
}

void Mode::seek(Step step) {
    if (m_player != nullptr) {
        m_player->seek(step);
    }
}

} // namespace pourslide
