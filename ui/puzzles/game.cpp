#include "ui/puzzles/game.h"

#include "core/text/tr.h"
#include "core/text/wording.h"

namespace pourslide {

void Game::startOver() {
    leave();
    m_leftAt = 0;
    m_wasHelped = false;
    emit begun();
}

void Game::show() {
    if (player() != nullptr) {
        player()->setTimeline(timeline(), Player::Start::WhereItWas);
    }
}

void Game::holdForMarks() {
    m_markedStep = position();
    seek(m_markedStep);
}

void Game::present(Player& player, Player::Start /*start*/) {
    show();
    player.seek(m_leftAt);
    emit changed();
}

QString Game::solvedText() const {
    return m_wasHelped ? Tr::tr("Solved, with help.") : Tr::tr("Solved!");
}

QString Game::comparedWith(Step best, bool isProven) const {
    const Step count = position();
    const QString verdict =
        count < best    ? Tr::tr("That beats the best known, %1.").arg(wording::number(best))
        : count == best ? (isProven ? Tr::tr("No way is shorter.") : Tr::tr("That matches the best known."))
                        : (isProven ? Tr::tr("The shortest way takes %1, which is %2 fewer.")
                                    : Tr::tr("The best known way takes %1, which is %2 fewer."))
                              .arg(wording::number(best), wording::number(count - best));
    return solvedText() + ' ' + verdict;
}

} // namespace pourslide
