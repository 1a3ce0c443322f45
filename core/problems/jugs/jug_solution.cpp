#include "core/problems/jugs/jug_solution.h"

#include "core/jugs/task_search.h"
#include "core/text/failure.h"
#include "core/text/tr.h"

namespace pourslide {

Step TaskSolution::lineCount() const {
    return m_outcome.course && m_judge.listsSteps() ? m_outcome.course->length() + 1 : 1;
}

std::string TaskSolution::line(Step line) const {
    const jugs::Course* course = m_outcome.course.get();
    if (course == nullptr || m_judge.reply == JugJudge::Reply::FewestSteps) {
        return summaryLine(std::nullopt);
    }
    if (m_judge.reply == JugJudge::Reply::WaterAndAmount) {
        return std::to_string(*course->waterAt(course->length())) + ' ' + std::to_string(m_outcome.measured);
    }
    return std::string(line < course->length() ? m_judge.wordFor(course->operationAt(line + 1))
                                               : successLine);
}

std::string TaskSolution::summaryLine(std::optional<Step> step) const {
    if (!m_outcome.course || !step) {
        return m_outcome.course ? std::to_string(m_outcome.course->length())
                                : std::string(m_judge.impossible);
    }
    const jugs::Amounts held = m_outcome.course->amountsAt(*step);
    std::string text;
    for (const jugs::Amount amount : std::span(held.each).first(m_jugCount)) {
        text.append(text.empty() ? "" : " ").append(std::to_string(amount));
    }
    return text;
}

jugs::Outcome outcomeOf(const jugs::Task& task, Progress& progress) {
    std::optional<jugs::Outcome> outcome = quickOutcomeOf(task);
    outcome = outcome ? std::move(outcome) : searchTask(task, jugs::mostSearchedStates, progress);
    if (!outcome) {
        throw Failure(
            Tr::tr(
                "%1 is too large to search: the limits are 50 million states, 2 GB, and 9×10^18 of water; try smaller jugs")
                .arg(arrowText(task).c_str()));
    }
    return std::move(*outcome);
}

} // namespace pourslide
