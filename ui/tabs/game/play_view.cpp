#include "ui/tabs/game/play_view.h"

#include "core/problems/slide/slide_case.h"
#include "core/slide/sorting.h"
#include "core/text/tr.h"
#include "ui/timelines/notice_timeline.h"

namespace pourslide {
namespace {

constexpr slide::Seconds timeForHint(0.3);
constexpr slide::Seconds timeForSolution(1);

} // namespace

PlayView::PlayView(Selection& selection, Player& player, Advisor& advisor)
    : m_selection(selection), m_player(player), m_advisor(advisor) {
    connect(&selection, &Selection::timelineWanted, this, &PlayView::present);
    connect(&advisor, &Advisor::changed, this, &PlayView::changed);
    connect(&player, &Player::stepChanged, this, [this] {
        if (m_selection.view() == View::Play) {
            m_leftAt = position();
            emit changed();
        }
    });
}

const jugs::Game* PlayView::jugGame() const {
    return m_selection.view() == View::Play ? std::get_if<jugs::Game>(&m_game) : nullptr;
}

const slide::Replay* PlayView::boardGame() const {
    return m_selection.view() == View::Play ? std::get_if<slide::Replay>(&m_game) : nullptr;
}

bool PlayView::canBeHelped() const {
    if (const jugs::Game* game = jugGame()) {
        return !obstacle(game->puzzle()) && !isGoal(game->puzzle(), game->stateAt(position()));
    }
    const slide::Replay* game = boardGame();
    return game != nullptr && canBeSorted(game->start()) && !isSorted(game->boardAt(position()));
}

PlayView::Origin PlayView::originOfCase() const {
    const Case* item = m_selection.current();
    if (item == nullptr || item->bad() != nullptr) {
        return {};
    }
    return item->as<jugs::Puzzle>() != nullptr ? Origin(*item->as<jugs::Puzzle>())
                                               : Origin(item->as<SlideCase>()->replay->start());
}

void PlayView::present() {
    if (m_selection.view() != View::Play) {
        emit changed();
    } else if (m_lastCase != originOfCase()) {
        useOpenCase();
    } else {
        const Step step = m_leftAt;
        show();
        m_player.seek(step);
    }
}

void PlayView::useOpenCase() {
    m_scramble.reset();
    begin(originOfCase());
}

void PlayView::startScramble(Scramble scramble) {
    m_scramble = scramble;
    begin(slide::scrambledBoard(scramble.side, scramble.seed));
}

void PlayView::begin(const Origin& origin) {
    m_lastCase = originOfCase();
    m_game = {};
    m_advisor.reset();
    if (const auto* puzzle = std::get_if<jugs::Puzzle>(&origin)) {
        m_game = jugs::Game(*puzzle);
    } else if (const auto* board = std::get_if<slide::Board>(&origin)) {
        m_game = slide::Replay(*board, {});
    }
    m_wasHelped = false;
    m_leftAt = 0;
    dropMarks();
    m_selection.setView(View::Play);
    show();
    m_player.seek(0);
    emit begun();
    if (boardGame() != nullptr && canBeHelped()) {
        m_advisor.ask(boardGame()->start(), timeForSolution);
    }
}

void PlayView::setFaces(TileFaces faces) {
    m_faces = faces;
    show();
}

void PlayView::show() {
    if (m_selection.view() != View::Play) {
        return;
    }
    m_player.setTimeline(jugGame() != nullptr ? gameTimeline(*jugGame(), m_markedStep, m_jugMarks)
                         : boardGame() != nullptr
                             ? gameTimeline(*boardGame(), m_faces, m_markedStep, m_boardMarks)
                             : std::make_shared<NoticeTimeline>(SceneCard{
                                   Glyph::None, Tone::Muted, Tr::tr("Nothing to play"),
                                   Tr::tr("Choose a case that has no error, or scramble a board.")}),
                         Player::Start::WhereItWas);
}

void PlayView::dropMarks() {
    m_boardMarks = {};
    m_jugMarks = {m_jugMarks.chosen};
}

void PlayView::mark(const BoardMarks& marks) {
    m_player.seek(m_markedStep = position());
    m_boardMarks = marks;
    show();
}

void PlayView::mark(const JugMarks& marks) {
    m_player.seek(m_markedStep = position());
    m_jugMarks = marks;
    show();
}

void PlayView::play(jugs::Operation operation) {
    const Step from = position();
    if (jugGame() == nullptr ||
        apply(jugGame()->puzzle(), jugGame()->stateAt(from), operation) == jugGame()->stateAt(from)) {
        return;
    }
    m_player.seek(from);
    std::get<jugs::Game>(m_game).play(from, operation);
    dropMarks();
    show();
    m_player.glideTo(from + 1);
}

void PlayView::play(const std::string& letters, Motion motion) {
    const Step from = position();
    if (boardGame() == nullptr || letters.empty() ||
        boardGame()->boardAt(from).play(letters) < letters.size()) {
        return;
    }
    appendLetters(letters);
    motion == Motion::Glide ? m_player.glideTo(from + std::ssize(letters))
                            : m_player.seek(from + std::ssize(letters));
}

void PlayView::appendLetters(const std::string& letters) {
    const Step from = position();
    m_player.seek(from);
    m_game = slide::Replay(boardGame()->start(), boardGame()->letters().substr(0, from) + letters);
    dropMarks();
    show();
}

void PlayView::askSolver(slide::Seconds time, const std::function<void(const std::string&)>& use) {
    const slide::Board board = boardGame()->boardAt(position());
    m_player.seek(position());
    m_advisor.guide().learnWayBack(*boardGame(), position());
    m_advisor.ask(board, time, [this, board, use] {
        if (boardGame() != nullptr && boardGame()->boardAt(position()) == board) {
            m_wasHelped = true;
            use(std::string(m_advisor.guide().solutionOf(board)->letters));
        }
    });
}

void PlayView::hint() {
    if (!canBeHelped()) {
        return;
    }
    if (const jugs::Game* game = jugGame()) {
        m_wasHelped = true;
        const std::optional<jugs::Operation> shown = jugMarks().hint;
        shown ? play(*shown)
              : mark(JugMarks{m_jugMarks.chosen,
                              adviceFor(game->puzzle(), game->stateAt(position()))->operation});
    } else if (const std::optional<slide::Move> shown = boardMarks().hint) {
        play(std::string(1, letterOf(*shown)));
    } else {
        askSolver(timeForHint,
                  [this](const std::string& letters) { mark(BoardMarks{slide::moveOf(letters.front())}); });
    }
}

void PlayView::solve() {
    if (!canBeHelped()) {
        return;
    }
    if (boardGame() != nullptr) {
        askSolver(timeForSolution, [this](const std::string& letters) {
            appendLetters(letters);
            m_player.play();
        });
        return;
    }
    m_wasHelped = true;
    m_player.seek(position());
    std::get<jugs::Game>(m_game).playShortestWay(position());
    dropMarks();
    show();
    m_player.play();
}

} // namespace pourslide
