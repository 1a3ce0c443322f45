#include "core/problems/jugs/jug_check.h"

#include "core/judge/check/findings.h"
#include "core/jugs/plan.h"
#include "core/problems/jugs/jug_answer.h"
#include "core/problems/jugs/jug_mistakes.h"
#include "core/problems/jugs/jug_wording.h"
#include "core/text/tr.h"

#include <algorithm>

namespace pourslide {
namespace {

using findings::wrong;
using jugs::Operation;
using Ending = JugAnswer::Ending;
using Operations = std::span<const Operation>;

template <typename Reading = std::identity>
jugs::State play(const jugs::Puzzle& puzzle, Operations operations, jugs::State state = {},
                 Reading reading = {}) {
    for (const Operation operation : operations) {
        state = apply(puzzle, state, reading(operation));
    }
    return state;
}

Operation withPourReversed(Operation operation) {
    return {operation.action, operation.destination, operation.source};
}

Operation withJugsSwapped(Operation operation) {
    return {operation.action, other(operation.source), other(operation.destination)};
}

/// Misunderstandings under which answers that miss the goal would be right. One that any case
/// contradicts is dropped, so what is left is borne out by the whole output.
class Suspects {
public:
    void weigh(const jugs::Puzzle& puzzle, std::vector<Operation> operations, jugs::State end) {
        const bool isRight = isGoal(puzzle, end);
        const auto dropUnless = [&](Mistake mistake, const auto& fits) {
            if (m_left.contains(mistake) && !fits()) {
                m_left.erase(mistake);
            }
        };
        dropUnless(mistakes::poursReversed,
                   [&] { return isGoal(puzzle, play(puzzle, operations, {}, withPourReversed)); });
        dropUnless(mistakes::jugsSwapped,
                   [&] { return isGoal(puzzle, play(puzzle, operations, {}, withJugsSwapped)); });
        dropUnless(mistakes::targetInJugA, [&] { return isRight || end.a == puzzle.target; });
        dropUnless(mistakes::stateLeftOver,
                   [&] { return isRight || continuesThePreviousCase(puzzle, operations); });
        m_anyMissed |= !isRight;
        m_previousEnd = isRight || !m_left.contains(mistakes::stateLeftOver)
                            ? end
                            : play(puzzle, operations, m_previousEnd);
        m_previous = std::move(operations);
    }

    [[nodiscard]] Mistakes borneOut() const {
        if (m_anyMissed && m_left.contains(mistakes::targetInJugA)) {
            return {mistakes::targetInJugA}; // It needs the steps to mean nothing but what they say.
        }
        return m_anyMissed ? m_left : Mistakes();
    }

private:
    /// The jugs were not emptied, or the list of steps was not cleared.
    [[nodiscard]] bool continuesThePreviousCase(const jugs::Puzzle& puzzle, Operations operations) const {
        const bool repeats = operations.size() >= m_previous.size() &&
                             std::ranges::equal(operations.first(m_previous.size()), m_previous);
        const bool repeatsAfter = operations.size() >= m_previous.size() &&
                                  std::ranges::equal(operations.last(m_previous.size()), m_previous);
        return !m_previous.empty() &&
               (isGoal(puzzle, play(puzzle, operations, m_previousEnd)) ||
                (repeats && isGoal(puzzle, play(puzzle, operations.subspan(m_previous.size())))) ||
                (repeatsAfter &&
                 isGoal(puzzle, play(puzzle, operations.first(operations.size() - m_previous.size())))));
    }

    Mistakes m_left{mistakes::poursReversed, mistakes::jugsSwapped, mistakes::targetInJugA,
                    mistakes::stateLeftOver};
    bool m_anyMissed = false;
    std::vector<Operation> m_previous;
    jugs::State m_previousEnd;
};

class CaseJudge {
public:
    CaseJudge(const JugJudge& judge, const jugs::Puzzle& puzzle, OutputCursor& cursor)
        : m_judge(judge), m_puzzle(puzzle), m_cursor(cursor), m_plan(jugs::Plan::solve(puzzle)),
          m_answer(readJugAnswer(judge, cursor, !m_plan)), m_end(play(puzzle, m_answer.operations)) {}

    [[nodiscard]] std::optional<Finding> finding(CheckOptions options) const {
        std::optional<Finding> finding = findingOnSubstance(options);
        if (!m_answer.stray || (isCutInsideAWord() && m_answer.ending == Ending::Missing)) {
            return finding;
        }
        if (isCutInsideAWord()) {
            return findings::cutShort(m_cursor.offset());
        }
        if (m_answer.stray->meant) {
            return findings::misspelt(m_cursor, m_answer.stray->span, *m_answer.stray->meant);
        }
        return findings::stray(m_cursor, m_answer.stray->span,
                               !finding || finding->verdict == Verdict::Accepted);
    }

    void inform(Suspects& suspects) && {
        if (m_plan && m_answer.ending == Ending::Solved && !m_answer.stray) {
            suspects.weigh(m_puzzle, std::move(m_answer.operations), m_end);
        }
    }

private:
    [[nodiscard]] bool isCutInsideAWord() const {
        const std::string_view typed = m_cursor.text(m_answer.stray->span);
        const auto starts = [&](std::string_view word) { return word.starts_with(typed); };
        return m_answer.stray->span.end == m_cursor.offset() &&
               (std::ranges::any_of(m_judge.words, starts) || starts(successLine) || starts(impossibleLine));
    }

    [[nodiscard]] std::optional<Finding> findingOnSubstance(CheckOptions options) const {
        const auto length = static_cast<Step>(m_answer.operations.size());
        const bool endsEarly =
            m_answer.count > length && m_cursor.peek().size() == 0 && !isGoal(m_puzzle, m_end);
        if (m_answer.ending == Ending::Missing || endsEarly) {
            const bool lacksCount =
                m_judge.frame == JugJudge::Frame::CountBefore && !m_answer.count && length > 0;
            return lacksCount ? wrong(m_answer.last, Tr::tr("the number of steps must come before the steps"))
                              : findings::cutShort(m_cursor.offset());
        }
        if (m_answer.ending != Ending::Solved) {
            if (m_plan) {
                return wrong(m_answer.last, Tr::tr("this case is not impossible: it can be done in %1")
                                                .arg(wording::steps(m_plan->length())));
            }
            return m_answer.ending == Ending::Impossible && length == 0
                       ? std::nullopt
                       : std::optional(
                             wrong(m_answer.last,
                                   Tr::tr("a case with no solution prints the one line impossible")));
        }
        if (!m_plan) {
            return wrong(m_answer.last,
                         Tr::tr("this case has no solution. %1").arg(wording::whyImpossible(m_puzzle)),
                         mistakes::successWhenImpossible);
        }
        if (m_answer.count.value_or(length) != length) {
            return wrong(m_answer.countAt,
                         Tr::tr("the count says %1, but the list has %2").arg(*m_answer.count).arg(length));
        }
        if (!isGoal(m_puzzle, m_end)) {
            return wrong(m_answer.last, (m_puzzle.goal == jugs::Goal::JugB
                                             ? Tr::tr("the steps end at %1, where jug B does not hold %2")
                                             : Tr::tr("the steps end at %1, where neither jug holds %2"))
                                            .arg(wording::pair(m_end), QString::number(m_puzzle.target)));
        }
        if (length > m_plan->length()) {
            return Finding{.verdict = options.shortest || m_judge.wantsShortest ? Verdict::WrongAnswer
                                                                                : Verdict::Accepted,
                           .at = m_answer.last,
                           .cause = Tr::tr("the answer takes %1, and the shortest takes %2")
                                        .arg(wording::steps(length))
                                        .arg(m_plan->length())};
        }
        return std::nullopt;
    }

    const JugJudge& m_judge;
    const jugs::Puzzle& m_puzzle;
    OutputCursor& m_cursor;
    std::optional<jugs::Plan> m_plan;
    JugAnswer m_answer;
    jugs::State m_end;
};

} // namespace

Report checkJugs(const JugJudge& judge, const Input& input, std::string_view output, CheckOptions options,
                 Progress& progress) {
    Report report;
    Suspects suspects;
    OutputCursor cursor(output, options);
    input.forEach([&](const Case& item) {
        progress.report<std::size_t>(cursor.offset(), output.size());
        CaseJudge caseJudge(judge, *item.as<jugs::Puzzle>(), cursor);
        findings::closeCase(report, cursor, caseJudge.finding(options),
                            std::ssize(report.answers) + 1 == input.caseCount());
        std::move(caseJudge).inform(suspects);
    });
    report.mistakes = suspects.borneOut();
    return report;
}

} // namespace pourslide
