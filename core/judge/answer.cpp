#include "core/judge/answer.h"

#include "core/jugs/plan.h"
#include "core/text/failure.h"
#include "core/text/tr.h"

#include <QBuffer>

#include <algorithm>

namespace pourslide {

std::optional<Diagnostic> listingRefusal(const Case& item) {
    const jugs::Puzzle* puzzle = item.jugs();
    // No solution is longer than the 2(A+B) states there are, so most cases need no plan.
    if (puzzle == nullptr || 2 * (puzzle->capacity.a + puzzle->capacity.b) <= maxListedSteps) {
        return std::nullopt;
    }
    const auto plan = jugs::Plan::solve(*puzzle);
    if (!plan || plan->length() <= maxListedSteps) {
        return std::nullopt;
    }
    return Diagnostic{Severity::Error, item.span,
                      Tr::tr("this case takes %1 steps, and at most 10^8 are listed; pourslide-cli answer "
                             "gives their number with --count, and the amounts after any one with --step")
                          .arg(plan->length())};
}

void AnswerWriter::write(const Case& item) {
    const CaseIndex index = m_next++;
    if (item.bad() != nullptr) {
        return;
    }
    if (std::exchange(m_started, true) && m_problem.separatesAnswers()) {
        m_out.write("\n");
    }
    m_problem.writeAnswer(item, index, m_out);
}

void writeAnswers(const Input& input, QIODevice& device, const QString& deviceName, Progress& progress) {
    input.forEach([&](const Case& item) {
        progress.throwIfCancelled();
        if (const auto refusal = listingRefusal(item)) {
            throw Failure(format(*refusal, input.source()));
        }
    });
    Writer out(device, deviceName, progress);
    AnswerWriter writer(input.problem(), out);
    input.forEach([&](const Case& item) {
        progress.report(item.span.begin, input.source().size());
        writer.write(item);
    });
    out.flush();
}

QByteArray answers(const Input& input) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    Progress unwatched;
    writeAnswers(input, buffer, {}, unwatched);
    return buffer.data();
}

AnswerLines::AnswerLines(const Input& input, Progress& progress) : m_input(input), m_starts{0} {
    m_starts.reserve(input.caseCount() + 1);
    input.forEach([&](const Case& item) {
        progress.throwIfCancelled();
        const Step lines = item.bad() != nullptr ? 1 : input.problem().answerLineCount(item);
        const bool separated = input.problem().separatesAnswers() && std::ssize(m_starts) < input.caseCount();
        m_starts.push_back(m_starts.back() + std::min(lines, maxListedSteps + 1) + (separated ? 1 : 0));
    });
}

AnswerLines::Entry AnswerLines::at(Step line) const {
    const auto index =
        static_cast<CaseIndex>(std::ranges::upper_bound(m_starts, line) - m_starts.begin() - 1);
    const Case item = m_input.at(index);
    const Problem& problem = m_input.problem();
    if (problem.separatesAnswers() && line + 1 == m_starts[index + 1] && line + 1 < count()) {
        return {index, ""};
    }
    if (item.bad() != nullptr) {
        return {index, std::nullopt};
    }
    return {index, problem.answerLine(item, index, line - m_starts[index])};
}

} // namespace pourslide
