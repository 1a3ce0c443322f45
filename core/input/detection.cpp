#include "core/input/detection.h"

#include "core/text/tr.h"

namespace pourslide {

Detection::Detection(const Source& source) : m_problem(allProblems().front()) {
    for (const Problem* problem : allProblems()) {
        if (!m_byFormat.contains(problem->traits().format)) {
            m_byFormat[problem->traits().format] = problem->recognize(source);
            m_problem = &likelierOf(*m_problem, *problem);
        }
    }
    m_problem = &problemWithId(of(*m_problem).problem);
    for (const auto& [format, recognition] : m_byFormat) {
        if (recognition.doubt && of(*m_problem).evidence < Recognition::certain &&
            std::string_view(problemWithId(recognition.problem).traits().family) !=
                m_problem->traits().family) {
            m_doubts.add(*recognition.doubt);
        }
    }
}

Recognition Detection::of(const Problem& problem) const {
    const auto found = m_byFormat.find(problem.traits().format);
    return found != m_byFormat.end() ? found->second : Recognition();
}

QString Detection::reason() const {
    return Tr::tr("Read as \"%1\", %2.").arg(m_problem->title(), Tr::tr(of(*m_problem).reason));
}

bool Detection::rulesOut(const Problem& problem) const {
    constexpr int linesOfASlip = 2;
    return !resembles(problem) && of(*m_problem).evidence > linesOfASlip;
}

const Problem& Detection::likelierOf(const Problem& first, const Problem& second) const {
    return of(second).evidence > of(first).evidence ? second : first;
}

} // namespace pourslide
