#include "ui/puzzles/slide/board_game.h"

#include "core/problems/slide/slide_case.h"
#include "core/problems/slide/slide_format.h"
#include "core/problems/slide/slide_wording.h"
#include "core/problems/slide/sorting_judge.h"
#include "core/text/tr.h"
#include "ui/puzzles/slide/board_game_controls.h"

namespace pourslide {

namespace {

constexpr slide::Seconds timeForHint(0.3);
constexpr slide::Seconds timeForSolution(1);

/// A tile that is let go past this share of the way slides on; short of it, it slides back.
constexpr double pointOfNoReturn = 0.35;

} // namespace

BoardGame::BoardGame(Session& session) : m_advisor(session.tasks) {
    connect(&m_advisor, &Advisor::changed, this, &Game::changed);
}

std::string BoardGame::nameOf(const Case& item) const {
    if (const auto* task = item.as<slide::Task>()) {
        return SortingJudge().textOf(*task);
    }
    return std::string(item.as<SlideCase>()->replay->start().cells());
}

void BoardGame::begin(const Case& item) {
    m_scramble.reset();
    if (const auto* task = item.as<slide::Task>()) {
        m_labels = TileLabels::Numbers;
        beginWith(*task, {slide::Faces::Numbers, slide::Notation::TileWay, task->goal});
        return;
    }
    m_labels = m_style.goal ? TileLabels::Letters : m_labels;
    beginWith(risingTask(slide::Grid(item.as<SlideCase>()->replay->start())), {});
}

void BoardGame::startScramble(Scramble scramble) {
    m_scramble = scramble;
    beginWith(risingTask(scrambled(slide::risingGrid({scramble.side, scramble.side}), scramble.seed)),
              {.faces = slide::Faces::Numbers});
}

void BoardGame::beginWith(const slide::Task& task, const BoardStyle& style) {
    m_advisor.reset();
    m_task = task;
    m_style = style;
    m_game = slide::Walk(task.start, {});
    m_marks = {};
    startOver();
    if (canBeHelped()) {
        m_advisor.ask(task, timeForSolution);
    }
}

std::pair<slide::Task, BoardStyle> BoardGame::labelled() const {
    const slide::Faces wanted =
        m_labels == TileLabels::Letters ? slide::Faces::Characters : slide::Faces::Numbers;
    if (wanted == m_style.faces || m_task->shape().cellCount() > slide::mostLettered) {
        return {*m_task, m_style};
    }
    const auto relabel = wanted == slide::Faces::Numbers ? slide::renumbered : slide::lettered;
    const slide::Task task{relabel(m_task->start), relabel(m_task->goal)};
    return {task, {wanted, m_style.notation, m_style.goal ? std::optional(task.goal) : std::nullopt}};
}

SharedTimeline BoardGame::timeline() const {
    const auto [task, style] = labelled();
    return gameTimeline(task, m_game->letters(), style, markedStep(), m_marks);
}

bool BoardGame::canBeHelped() const {
    return hasSolution() && m_game->boardAt(position()) != m_task->goal;
}

void BoardGame::setLabels(TileLabels labels) {
    m_labels = labels;
    show();
}

void BoardGame::mark(const BoardMarks& marks) {
    holdForMarks();
    m_marks = marks;
    show();
}

void BoardGame::play(const std::string& letters, Motion motion) {
    const Step from = position();
    if (letters.empty() || m_game->boardAt(from).play(letters) < letters.size()) {
        return;
    }
    append(letters);
    motion == Motion::Glide ? player()->glideTo(from + std::ssize(letters))
                            : seek(from + std::ssize(letters));
}

void BoardGame::append(const std::string& letters) {
    seek(position());
    m_game = slide::Walk(m_game->start(), m_game->letters().substr(0, position()) + letters);
    mark({});
}

void BoardGame::askSolver(slide::Seconds time, const std::function<void(const std::string&)>& use) {
    const slide::Grid board = m_game->boardAt(position());
    seek(position());
    m_advisor.guide().learnWayBack(*m_game, position());
    m_advisor.ask(taskAt(position()), time, [this, board, use] {
        if (moves() != nullptr && m_game->boardAt(position()) == board) {
            noteHelp();
            use(std::string(m_advisor.guide().solutionOf(board)->letters));
        }
    });
}

void BoardGame::hint() {
    if (const std::optional<slide::Move> shown = marks().hint) {
        play(std::string(1, letterOf(*shown)));
    } else {
        askSolver(timeForHint,
                  [this](const std::string& letters) { mark({slide::moveOf(letters.front())}); });
    }
}

void BoardGame::solve() {
    askSolver(timeForSolution, [this](const std::string& letters) {
        append(letters);
        player()->play();
    });
}

GameReport BoardGame::report() const {
    GameReport report{wording::moves(position()),
                      Tr::tr("Click or drag any tile in line with the blank, or use the arrow keys.")};
    if (const QString obstacle = obstacleOf(*m_task); !obstacle.isEmpty()) {
        return {report.count, obstacle, Tone::Warning, {Tr::tr("This board cannot be sorted.")}};
    }
    report.isSearching = m_advisor.isSearching();
    const slide::Grid board = m_game->boardAt(position());
    const slide::Solution* best = m_advisor.guide().solutionOf(m_game->start());
    if (const slide::Solution* rest = m_advisor.guide().solutionOf(board);
        rest != nullptr && rest != best && rest->length() > 0) {
        report.findings << Tr::tr("From here: %1").arg(wording::standingOf(*rest));
    }
    if (best != nullptr) {
        report.findings << Tr::tr("From the start: %1").arg(wording::standingOf(*best));
    }
    if (board == m_task->goal) {
        const bool isProven =
            best != nullptr && best->lowerBound >= std::min<Step>(position(), best->length());
        report.status = best != nullptr ? comparedWith(best->length(), isProven) : Tr::tr("Solved!");
        report.tone = Tone::Good;
    } else if (const auto hint = marks().hint) {
        auto [shown, style] = labelled();
        shown.start.play(std::string_view(m_game->letters()).substr(0, position()));
        const QString tile = shownFace(*tileFor(shown.start, *hint), style.faces);
        report.status = Tr::tr("Hint: %1. Press H again to play it.").arg(Tr::tr("tile %1").arg(tile));
        report.tone = Tone::Warning;
    }
    return report;
}

QString BoardGame::text() const {
    if (m_style.goal) {
        const std::string moves =
            spelt(m_task->start, m_game->letters().substr(0, position()), slide::Notation::TileWay);
        return QString::fromStdString(SortingJudge().editedText(*m_task, false) + '\n') +
               (moves.empty() ? QString() : "# " + Tr::tr("Tile's way") + ": " + moves.c_str() + '\n');
    }
    return QString::fromStdString(
        slide_format::inputCase(
            atJudgeSize(*judgeBoardOf(m_style.faces == slide::Faces::Numbers ? lettered(m_task->start)
                                                                             : m_task->start)),
            m_game->letters().substr(0, position())) +
        "Z\n");
}

std::function<void()> BoardGame::actionOf(int key) {
    if (key < Qt::Key_Left || key > Qt::Key_Down) {
        return {};
    }
    // In the order of the keys: left, up, right, down. An arrow shows the way that the tile goes.
    constexpr std::string_view letters = "RBLA";
    return [this, letter = letters[key - Qt::Key_Left]] { play(std::string(1, letter)); };
}

Qt::CursorShape BoardGame::follow(const Gesture& gesture) {
    const slide::Grid board = m_game->boardAt(position());
    const CellLayout layout = m_style.layoutIn(gesture.scene, board.shape()).board;
    const std::optional<slide::Cell> cell = layout.cellAt(gesture.from);
    const std::string letters = cell ? movesThatPush(board, *cell) : std::string();
    if (letters.empty()) {
        return Qt::ArrowCursor;
    }
    const auto count = static_cast<int>(letters.size());
    const QPointF way =
        (layout.tile(board.blank()).center() - layout.tile(*cell).center()) / (layout.pitch() * count);
    const double share =
        std::clamp(QPointF::dotProduct(gesture.to - gesture.from, way) / layout.pitch(), 0.0, 1.0);
    BoardMarks now{marks().hint};
    if (gesture.isReleased) {
        !gesture.isDragging || share > pointOfNoReturn
            ? play(letters, gesture.isDragging ? Motion::Jump : Motion::Glide)
            : mark(now);
        return Qt::ArrowCursor;
    }
    if (!gesture.isDragging) {
        return Qt::PointingHandCursor;
    }
    for (int tile = 1; tile <= count; ++tile) {
        now.grip.cells.set(board.blank() + (*cell - board.blank()) / count * tile);
    }
    now.grip.offset = way * share;
    mark(now);
    return Qt::ClosedHandCursor;
}

void BoardGame::addStarters(QMenu* menu) {
    m_actions.scramble = addScrambleEntry(menu, *this);
}

void BoardGame::addTools(QMenu* menu) {
    addSolverEntries(menu, *this, m_actions);
}

ModePanes BoardGame::buildPanes(SceneView& /*scene*/) {
    return {scrambleControls(*this, m_actions), solverButtons(*this, m_actions)};
}

} // namespace pourslide
