#include "core/judge/input.h"

#include "core/text/failure.h"
#include "core/text/lines.h"
#include "core/text/tr.h"

namespace pourslide {

Diagnostics readCases(const Source& source, const Problem& problem, Progress& progress,
                      const CaseSink& sink) {
    Diagnostics diagnostics;
    if (!Line(source.plain())) {
        diagnostics.add({Severity::Error, {}, Tr::tr("the input is empty; write a case, such as 3 5 4")});
        return diagnostics;
    }
    if (isGuessed(source.form())) {
        diagnostics.warn({}, Tr::tr("the file is not UTF-8; read as %1").arg(nameOf(source.form().encoding)));
    }
    problem.read(source, diagnostics, [&](Case&& item) {
        progress.report(item.span.end, source.size());
        if (const BadCase* bad = item.bad()) {
            diagnostics.add({Severity::Error, bad->place, bad->cause});
        }
        sink(std::move(item));
    });
    return diagnostics;
}

Input::Input(Source source, const Problem* problem, Progress& progress)
    : m_source(std::move(source)), m_problem(problem) {
    read(progress);
}

Input::Input(Source source, const Problem* problem) : m_source(std::move(source)), m_problem(problem) {
    Progress unwatched;
    read(unwatched);
}

void Input::read(Progress& progress) {
    if (m_problem == nullptr) {
        m_problem = &detectProblem(m_source);
    }
    m_diagnostics = readCases(m_source, *m_problem, progress,
                              [this](Case&& item) { m_cases.push_back(std::move(item)); });
}

CaseIndex Input::caseAt(Offset offset) const {
    const auto after =
        std::ranges::upper_bound(m_cases, offset, {}, [](const Case& item) { return item.span.begin; });
    return std::max(0, static_cast<CaseIndex>(after - m_cases.begin()) - 1);
}

void Input::requireNoErrors() const {
    if (m_diagnostics.errorCount() > 0) {
        throw Failure(m_diagnostics.format(m_source).join('\n'));
    }
}

} // namespace pourslide
