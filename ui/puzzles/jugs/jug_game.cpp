#include "ui/puzzles/jugs/jug_game.h"

#include "core/problems/jugs/jug_samples.h"
#include "core/problems/jugs/jug_wording.h"
#include "core/text/tr.h"
#include "ui/puzzles/jugs/jug_timeline.h"

namespace pourslide {

namespace {

using jugs::Jug;

class JugGameTimeline final : public JugTimeline {
public:
    JugGameTimeline(const jugs::Game& game, Step step, const JugMarks& marks)
        : JugTimeline(game.puzzle(), std::make_shared<jugs::Game>(game)), m_puzzle(game.puzzle()),
          m_step(step), m_marks(marks) {}

    [[nodiscard]] double secondsPerStep() const override { return 1.2; }

    void paint(const Canvas& canvas, Moment moment) const override {
        JugTimeline::paint(canvas, moment);
        if (moment.progress >= 1) {
            paintJugMarks(canvas, m_puzzle, moment.step == m_step ? m_marks : JugMarks{m_marks.chosen});
        }
    }

    void paintAlone(const Canvas& canvas, Moment moment) const override {
        JugTimeline::paint(canvas, moment);
    }

private:
    jugs::Puzzle m_puzzle;
    Step m_step;
    JugMarks m_marks;
};

std::optional<Jug> jugAt(const JugStage& stage, QPointF point) {
    const auto* jug =
        std::ranges::find_if(jugs::allJugs, [&](Jug each) { return stage.jugArea(each).contains(point); });
    return jug == jugs::allJugs.end() ? std::nullopt : std::optional(*jug);
}

} // namespace

std::string JugGame::nameOf(const Case& item) const {
    const jugs::Puzzle& puzzle = *item.as<jugs::Puzzle>();
    return jugCaseText(puzzle) + std::to_string(static_cast<int>(puzzle.goal));
}

void JugGame::begin(const Case& item) {
    m_game = jugs::Game(*item.as<jugs::Puzzle>());
    m_marks = {m_marks.chosen};
    startOver();
}

SharedTimeline JugGame::timeline() const {
    return std::make_shared<JugGameTimeline>(m_game, markedStep(), m_marks);
}

bool JugGame::canBeHelped() const {
    return !obstacle(m_game.puzzle()) && !isGoal(m_game.puzzle(), m_game.stateAt(position()));
}

void JugGame::mark(const JugMarks& marks) {
    holdForMarks();
    m_marks = marks;
    show();
}

void JugGame::play(jugs::Operation operation) {
    const Step from = position();
    if (apply(m_game.puzzle(), m_game.stateAt(from), operation) == m_game.stateAt(from)) {
        return;
    }
    seek(from);
    m_game.play(from, operation);
    mark({m_marks.chosen});
    player()->glideTo(from + 1);
}

void JugGame::hint() {
    noteHelp();
    const std::optional<jugs::Operation> shown = marks().hint;
    shown ? play(*shown)
          : mark({m_marks.chosen, adviceFor(m_game.puzzle(), m_game.stateAt(position()))->operation});
}

void JugGame::solve() {
    noteHelp();
    seek(position());
    m_game.playShortestWay(position());
    mark({m_marks.chosen});
    player()->play();
}

GameReport JugGame::report() const {
    GameReport report{
        wording::steps(position()),
        Tr::tr(
            "Drag a jug to the tap, the drain or the other jug. Keys: A or B chooses a jug, ↑ fills it, ↓ empties it, ← and → pour.")};
    const auto fromStart = adviceFor(m_game.puzzle(), {});
    if (!fromStart) {
        return {
            report.count, wording::whyImpossible(m_game.puzzle()), Tone::Warning, {Tr::tr("No solution")}};
    }
    const Step left = adviceFor(m_game.puzzle(), m_game.stateAt(position()))->stepsLeft;
    report.findings = {Tr::tr("From here: %1").arg(wording::steps(left)),
                       Tr::tr("From the start: %1").arg(wording::steps(fromStart->stepsLeft))};
    if (left == 0) {
        report.status = comparedWith(fromStart->stepsLeft, true);
        report.tone = Tone::Good;
    } else if (const auto hint = marks().hint) {
        report.status = Tr::tr("Hint: %1. Press H again to play it.").arg(wording::name(*hint));
        report.tone = Tone::Warning;
    }
    return report;
}

QString JugGame::text() const {
    return QString::fromStdString(jugCaseText(m_game.puzzle()));
}

std::function<void()> JugGame::actionOf(int key) {
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        // In the order of the keys: left, up, right, down.
        const std::array operations{jugs::pour(Jug::B, Jug::A), jugs::fill(m_marks.chosen),
                                    jugs::pour(Jug::A, Jug::B), jugs::empty(m_marks.chosen)};
        return [this, operation = operations[key - Qt::Key_Left]] { play(operation); };
    }
    if (key == Qt::Key_A || key == Qt::Key_B) {
        return [this, key] { mark({key == Qt::Key_A ? Jug::A : Jug::B, marks().hint}); };
    }
    return {};
}

Qt::CursorShape JugGame::follow(const Gesture& gesture) {
    const JugStage stage(m_game.puzzle(), gesture.scene);
    const QTransform toStage = stage.toCanvas().inverted();
    const QPointF point = toStage.map(gesture.to);
    const std::optional<Jug> held = jugAt(stage, toStage.map(gesture.from));
    JugMarks now{held.value_or(m_marks.chosen), marks().hint};
    const std::optional<jugs::Operation> operation = operationAt(stage, now.chosen, point);
    if (gesture.isReleased) {
        if (held) {
            mark(now);
        }
        if (operation && (held || !gesture.isDragging)) {
            play(*operation);
        }
        return Qt::ArrowCursor;
    }
    if (gesture.isDragging && held) {
        now.draggedTo = point;
        mark(now);
        return Qt::ClosedHandCursor;
    }
    return held ? Qt::OpenHandCursor : operation ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

} // namespace pourslide
