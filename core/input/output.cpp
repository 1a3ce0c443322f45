#include "core/input/output.h"

#include "core/search/space.h"
#include "core/text/failure.h"
#include "core/text/tr.h"
#include <algorithm>

namespace pourslide {

std::optional<Diagnostic> listingRefusal(Step lines, Span place) {
    const Step steps = lines - 1;
    if (steps <= maxListedSteps) {
        return std::nullopt;
    }
    return Diagnostic{
        Severity::Error, place,
        Tr::tr(
            "this case takes %1 steps, but at most 10^8 steps can be listed; use pourslide-cli answer --count to get the number of steps, or --step to get the amounts after one step")
            .arg(steps)};
}

void AnswerWriter::write(const Answer& answer) {
    if (std::exchange(m_started, true) && m_problem.traits().separatesAnswers) {
        m_out.write("\n");
    }
    answer.write(m_out);
}

CaseIndex writeAnswers(const Input& input, QIODevice& device, const QString& deviceName, Progress& progress,
                       const KnownAnswers& known) {
    const Problem& problem = input.problem();
    input.forEachGood([&](const Case& item, CaseIndex index) {
        progress.throwIfCancelled();
        const SharedAnswer answer = problem.answerWithoutSearch(item, index);
        if (const auto refusal = answer ? listingRefusal(answer->lineCount(), item.span) : std::nullopt) {
            throw Failure(format(*refusal, input.source()));
        }
    });
    Writer out(device, deviceName, progress);
    AnswerWriter writer(problem, out);
    Progress ofOneCase(&progress);
    CaseIndex unproven = 0;
    input.forEachGood([&](const Case& item, CaseIndex index) {
        progress.report(index, input.caseCount());
        SharedAnswer answer = known ? known(item) : nullptr;
        answer = answer ? answer : problem.answer(item, index, {}, ofOneCase);
        unproven += answer->isFinal() ? 0 : 1;
        writer.write(*answer);
    });
    out.flush();
    return unproven;
}

AnswerLines::AnswerLines(const Input& input, Progress& progress)
    : m_areSeparated(input.problem().traits().separatesAnswers), m_starts{0} {
    m_starts.reserve(input.caseCount() + 1);
    // All the cases share one budget, because a short text is read again at every key.
    SearchBudget budget{3 * search::statesInAMillisecond};
    input.forEach([&](const Case& item) {
        const auto index = static_cast<CaseIndex>(m_starts.size() - 1);
        progress.report(index, input.caseCount());
        const SharedAnswer answer =
            item.bad() == nullptr ? input.problem().answerWithin(budget, item, index) : nullptr;
        const Step lines = answer ? std::min(answer->lineCount(), maxListedSteps + 1) : 1;
        m_starts.push_back(m_starts.back() + lines +
                           (m_areSeparated && index + 1 < input.caseCount() ? 1 : 0));
    });
}

void AnswerLines::widen(CaseIndex index, Step lines) {
    const Step added = std::min(lines, maxListedSteps + 1) - lineCountOf(index);
    for (Step& start : std::span(m_starts).subspan(index + 1)) {
        start += added;
    }
}

Step AnswerLines::lineCountOf(CaseIndex index) const {
    const bool hasSeparator = m_areSeparated && index + 2 < std::ssize(m_starts);
    return m_starts[index + 1] - m_starts[index] - (hasSeparator ? 1 : 0);
}

AnswerLines::Place AnswerLines::at(Step line) const {
    const auto index =
        static_cast<CaseIndex>(std::ranges::upper_bound(m_starts, line) - m_starts.begin() - 1);
    const bool isSeparator = m_areSeparated && line + 1 == m_starts[index + 1] && line + 1 < count();
    return {index, isSeparator ? std::nullopt : std::optional(line - m_starts[index])};
}

} // namespace pourslide
