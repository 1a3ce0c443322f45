#include "ui/puzzles/jugs/search/narration.h"

#include "core/problems/jugs/jug_wording.h"
#include "core/text/tr.h"

namespace pourslide {
namespace {

using jugs::EventKind;
using jugs::Grain;
using wording::pair;

StepText narrateSearching(const jugs::Trace& trace, Grain grain, Step step, const jugs::Snapshot& now) {
    const jugs::Node& node = trace.node(*now.current);
    const QString state = pair(node.state);
    if (trace.isSolved() && now.kind == EventKind::Test && now.current == trace.result().path.back()) {
        return {
            Tr::tr("goal"), state,
            Tr::tr(
                "%1 is a goal, at depth %2. Every shallower state was tested before it, so no answer is shorter.")
                .arg(state)
                .arg(node.depth),
            Tone::Good};
    }
    if (grain != Grain::Operation) {
        const jugs::Snapshot before = trace.after(trace.lastEventOf(grain, step - 1));
        const QString found = listOfStates(trace, before.found, now.found);
        return {
            Tr::tr("depth %1").arg(node.depth), state,
            grain == Grain::State
                ? Tr::tr("%1 is no goal. New states from its six tries: %2.").arg(state, found)
                : Tr::tr("Depth %1 holds no goal. New states, one deeper: %2.").arg(node.depth).arg(found)};
    }
    if (now.kind == EventKind::Take) {
        return {Tr::tr("take"), state, Tr::tr("Take %1 from the front of the queue.").arg(state)};
    }
    if (now.kind == EventKind::Test) {
        return {Tr::tr("test"), state, Tr::tr("%1 is no goal, so try the six operations on it.").arg(state)};
    }
    const jugs::Attempt tried = trace.attempt(*now.current, now.attempts - 1);
    const QString name = wording::name(tried.operation);
    const QString result = pair(trace.node(tried.result).state);
    return {name, result,
            tried.isNew ? Tr::tr("%1 gives %2, which is new: its parent is %3, and it joins the queue.")
                              .arg(name, result, state)
            : tried.result == *now.current
                ? Tr::tr("%1 changes nothing: %2 is already seen.").arg(name, result)
                : Tr::tr("%1 gives %2, which is already seen: skip it.").arg(name, result)};
}

} // namespace

StepText narrate(const jugs::Trace& trace, Grain grain, Step step) {
    const jugs::Snapshot now = trace.after(trace.lastEventOf(grain, step));
    const QString state = pair(trace.node(now.current.value_or(0)).state);
    switch (now.kind) {
    case EventKind::Start:
        return {Tr::tr("start"), state, Tr::tr("The queue starts with one state: both jugs empty.")};
    case EventKind::RanDry:
        return {Tr::tr("impossible"),
                {},
                Tr::tr("The queue has run dry: all %1 states are seen, and none is a goal.").arg(now.found),
                Tone::Warning};
    case EventKind::WalkBack: {
        const QString child = pair(trace.node(trace.result().path[now.pathPlace + 1]).state);
        return {Tr::tr("walk back"), state,
                now.pathPlace == 0
                    ? Tr::tr("The parents lead back to the start: the answer is this walk, reversed.")
                    : Tr::tr("Walk back: the parent of %1 is %2.").arg(child, state)};
    }
    case EventKind::ReadForward: {
        const QString name = wording::name(trace.node(*now.current).operation);
        if (now.pathPlace == trace.hops()) {
            return {name, state, answerInBrief(trace), Tone::Good};
        }
        return {name, state,
                Tr::tr("Step %1 of the answer: %2 gives %3.").arg(now.pathPlace).arg(name, state)};
    }
    default: return narrateSearching(trace, grain, step, now);
    }
}

QString listOfStates(const jugs::Trace& trace, jugs::NodeId first, jugs::NodeId end) {
    QStringList states;
    for (jugs::NodeId id = first; id < end; ++id) {
        states << pair(trace.node(id).state);
    }
    return states.isEmpty() ? Tr::tr("none") : states.join(", ");
}

QString answerInBrief(const jugs::Trace& trace) {
    constexpr Step mostNamed = 8;
    if (!trace.isSolved()) {
        return wording::whyImpossible(taskOf(trace.puzzle()));
    }
    QStringList names;
    for (Step hop = 1; hop <= std::min(trace.hops(), mostNamed); ++hop) {
        names << wording::name(trace.node(trace.result().path[hop]).operation);
    }
    if (trace.hops() > mostNamed) {
        names << QString(u'…');
    }
    return Tr::tr("The answer takes %1: %2")
        .arg(wording::steps(trace.hops()), names.isEmpty() ? Tr::tr("none") : names.join(", "));
}

} // namespace pourslide
