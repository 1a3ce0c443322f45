#include "ui/search/questions.h"

#include "core/text/tr.h"
#include "ui/search/search_words.h"

namespace pourslide {

namespace {

using search::EventKind;

Question amongStates(const SearchShot& shot, const QString& prompt, search::EntryId answer,
                     const std::vector<search::EntryId>& others) {
    Question question{prompt};
    const search::Space& space = shot.recording.space();
    const auto offer = [&](search::EntryId id) {
        if (!shot.art.hasPlainNames(space)) {
            question.figures[shot.nameOf(id)] = {
                shot.art.sizeOf(space),
                [&art = shot.art, &space, state = search::StateId(shot.recording[id].state)](
                    const Canvas& canvas) { art.paint(canvas, space, state); }};
        }
        return shot.nameOf(id);
    };
    question.answer = offer(answer);
    std::ranges::transform(others, std::back_inserter(question.others), offer);
    return question;
}

std::optional<Question> whichIsTaken(const SearchShot& next) {
    const search::Snapshot before = next.recording.after(next.now.event - 1);
    const bool isFoundAsMade =
        next.kind() == EventKind::Goal && next.recording.rules().goalTest == search::GoalTest::Generated;
    if (before.waiting < 2 || isFoundAsMade) {
        return {};
    }
    constexpr int mostCandidates = 6; // The frontier pane lists these, so each can be looked up.
    std::vector<search::EntryId> others = next.recording.frontier(before, mostCandidates);
    std::ranges::sort(others, std::greater()); // The newest is the most tempting.
    return amongStates(next, Tr::tr("Which state is taken next?"), next.now.current, others);
}

Question whatTheMoveGives(const SearchShot& next) {
    const search::Recording& recording = next.recording;
    std::vector<search::EntryId> others;
    for (search::EventId id = recording.lastTryAfter(next.now.turn); id > next.now.turn; --id) {
        others.push_back(recording.after(id).subject());
    }
    others.push_back(next.now.current);
    const QString move = next.nameOfMove(next.now.move);
    const QString prompt = next.art.hasPlainNames(recording.space())
                               ? Tr::tr("What does %1 give from %2?").arg(move, next.nameOf(next.now.current))
                               : Tr::tr("What does %1 give?").arg(move);
    return amongStates(next, prompt, next.now.subject(), others);
}

Question whetherItJoins(const SearchShot& next) {
    const search::Method& method = next.recording.method();
    const bool isStack = method.frontierKind() == search::FrontierKind::Stack;
    QStringList verdicts{isStack ? Tr::tr("it goes on the stack") : Tr::tr("new: add it"),
                         isStack ? Tr::tr("it is skipped") : Tr::tr("seen: skip it")};
    if (method.countsCost() && !isStack) {
        verdicts << Tr::tr("cheaper: replace it");
    }
    return {Tr::tr("%1 gives %2. What becomes of it?")
                .arg(next.nameOfMove(next.now.move), next.nameOf(next.now.subject())),
            verdicts[static_cast<int>(next.kind()) - static_cast<int>(EventKind::Add)], verdicts};
}

Question whatItScores(const SearchShot& next) {
    const search::Method& method = next.recording.method();
    const search::Entry& entry = next.recording[next.now.subject()];
    const search::Entry& parent = next.recording[entry.parent];
    const auto f = [&](search::Cost g, int h) {
        return QString::fromStdString(method.f(g, static_cast<search::Estimate>(std::max(0, h))).text());
    };
    const QString letter = !method.isInformed() ? "g" : method.countsCost() ? "f" : "h";
    return {Tr::tr("%1 gives %2. What is its %3?")
                .arg(next.nameOfMove(entry.move), next.nameOf(next.now.subject()), letter),
            f(entry.g, entry.h),
            {f(entry.g, (2 * parent.h) - entry.h), f(parent.g, entry.h), f(entry.g, parent.h),
             f(parent.g + 1, entry.h), f(entry.g + 1, entry.h + 1), f(entry.g - parent.g, entry.h)}};
}

} // namespace

std::optional<Question> questionAbout(const SearchShot& next) {
    if (next.now.last.isTurn()) {
        return whichIsTaken(next);
    }
    if (!next.now.last.isTry()) {
        return std::nullopt;
    }
    // The kinds of question take turns. One about a score would give away that the state joins.
    const std::int64_t turn = next.now.generated % 3;
    if (turn == 2 && hasScores(next.recording.method()) && next.kind() == EventKind::Add) {
        return whatItScores(next);
    }
    return turn == 1 ? whatTheMoveGives(next) : whetherItJoins(next);
}

} // namespace pourslide
