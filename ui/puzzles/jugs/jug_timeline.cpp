#include "ui/puzzles/jugs/jug_timeline.h"

#include "core/problems/jugs/jug_wording.h"
#include "core/text/tr.h"

namespace pourslide {
namespace {

using wording::name;
using wording::number;

QString sentenceFor(const jugs::Puzzle& puzzle, jugs::State before, jugs::Operation operation) {
    const jugs::State after = apply(puzzle, before, operation);
    const QString source = name(operation.source);
    const QString destination = name(operation.destination);
    const QString moved = number(std::abs(after[operation.source] - before[operation.source]));
    switch (operation.action) {
    case jugs::Action::Fill:
        return after == before ? Tr::tr("Fill %1: it is already full.").arg(source)
                               : Tr::tr("Fill %1: %2 from the tap.").arg(source, moved);
    case jugs::Action::Empty:
        return after == before ? Tr::tr("Empty %1: it is already empty.").arg(source)
                               : Tr::tr("Empty %1: %2 down the drain.").arg(source, moved);
    case jugs::Action::Pour: break;
    }
    if (after == before) {
        return Tr::tr("Pour %1 into %2: nothing moves.").arg(source, destination);
    }
    return (after[operation.destination] == puzzle.capacity[operation.destination]
                ? Tr::tr("Pour %1 into %2: %3 across, and %2 is full.")
                : Tr::tr("Pour %1 into %2: %3 across, and %1 is empty."))
        .arg(source, destination, moved);
}

} // namespace

JugTimeline::JugTimeline(const jugs::Puzzle& puzzle, std::shared_ptr<const jugs::Route> route,
                         std::optional<SceneCard> ending)
    : m_puzzle(puzzle), m_route(std::move(route)), m_ending(std::move(ending)) {}

StepText JugTimeline::text(Step step) const {
    const jugs::State state = stateAt(step);
    StepText text{Tr::tr("start"), wording::pair(state), Tr::tr("Both jugs start empty.")};
    if (step > 0) {
        text.action = name(m_route->operationAt(step));
        text.caption = sentenceFor(m_puzzle, stateAt(step - 1), m_route->operationAt(step));
    }
    if (m_ending && step == length()) {
        text.caption = step == 0 ? m_ending->body : text.caption + ' ' + m_ending->body;
        text.tone = m_ending->tone;
    } else if (isGoal(m_puzzle, state)) {
        const jugs::Jug holder = state.b == m_puzzle.target ? jugs::Jug::B : jugs::Jug::A;
        text.caption += ' ' + Tr::tr("Jug %1 holds %2: solved.").arg(name(holder), number(m_puzzle.target));
        text.tone = Tone::Good;
    }
    return text;
}

QString JugTimeline::describe(Step step) const {
    QStringList sentences;
    for (const jugs::Jug jug : jugs::allJugs) {
        sentences << Tr::tr("Jug %1 holds %2 of %3.")
                         .arg(name(jug), number(stateAt(step)[jug]), number(m_puzzle.capacity[jug]));
    }
    return sentences.join(' ');
}

std::optional<Question> JugTimeline::questionBefore(Step step) const {
    const jugs::State before = stateAt(step - 1);
    const jugs::Operation next = m_route->operationAt(step);
    Question question{Tr::tr("Next comes %1. What will (A, B) be?").arg(name(next)),
                      wording::pair(stateAt(step))};
    if (next.action == jugs::Action::Pour) {
        jugs::State overflowed;
        overflowed[next.destination] = before.a + before.b;
        question.others << wording::pair(overflowed);
    }
    for (const jugs::Operation operation : jugs::defaultOrder) {
        question.others << wording::pair(apply(m_puzzle, before, operation));
    }
    return question;
}

void JugTimeline::paint(const Canvas& canvas, Moment moment) const {
    JugShot shot{m_puzzle};
    if (moment.step > 0) {
        shot = {m_puzzle, stateAt(moment.step - 1), m_route->operationAt(moment.step), moment.progress};
    }
    paintJugScene(canvas, shot, moment.step == length() ? m_ending : std::nullopt);
}

} // namespace pourslide
