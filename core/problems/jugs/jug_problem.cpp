#include "core/problems/jugs/jug_problem.h"

#include "core/problems/jugs/jug_answer.h"
#include "core/problems/jugs/jug_check.h"
#include "core/problems/jugs/jug_reader.h"
#include "core/problems/jugs/jug_samples.h"
#include "core/problems/jugs/plan_answer.h"
#include "core/text/sample.h"

#include <algorithm>

namespace pourslide {

std::string_view JugJudge::wordFor(jugs::Operation operation) const {
    return words[std::ranges::find(jugs::defaultOrder, operation) - jugs::defaultOrder.begin()];
}

JugProblem::JugProblem(const JugJudge& judge)
    : Problem({.id = judge.id,
               .title = judge.title,
               .family = "jugs",
               .isDetected = judge.isDetected,
               .countsSteps = true,
               .casesPerInput = judge.limits.casesPerInput}),
      m_judge(judge) {}

int JugProblem::resemblance(const Source& source) const {
    return jugResemblance(source);
}

bool JugProblem::fitsOutput(const Source& /*source*/, std::string_view output) const {
    const std::string_view start = output.substr(0, detectionSample);
    return m_judge.words != JugJudge().words &&
           std::ranges::any_of(m_judge.words, [&](std::string_view word) {
               return start.find(word) != std::string_view::npos;
           });
}

std::unique_ptr<CaseReader> JugProblem::reader(const Source& source, Diagnostics& notes,
                                               const Progress& progress) const {
    return jugReader(source, m_judge.goal, notes, progress);
}

std::string JugProblem::strictText(const Case& item) const {
    return jugCaseText(*item.as<jugs::Puzzle>());
}

SharedAnswer JugProblem::instantAnswer(const Case& item, CaseIndex /*index*/) const {
    return std::make_shared<PlanAnswer>(m_judge, *item.as<jugs::Puzzle>());
}

Report JugProblem::check(const Input& input, std::string_view output, CheckOptions options,
                         Progress& progress) const {
    return checkJugs(m_judge, input, output, options, progress);
}

std::any JugProblem::claimIn(std::string_view answer, const Case& item) const {
    OutputCursor cursor(answer, {});
    JugAnswer read = readJugAnswer(m_judge, cursor, jugs::obstacle(*item.as<jugs::Puzzle>()).has_value());
    read.operations.resize(read.stray ? read.stray->after : read.operations.size());
    return std::move(read.operations);
}

std::string JugProblem::generateCase(Random& random, int turn) const {
    return generateJugCase(m_judge.limits, random, turn);
}

std::vector<std::string> JugProblem::simplerCases(const Case& item, const Source& /*source*/) const {
    return simplerJugCases(m_judge.limits, *item.as<jugs::Puzzle>());
}

} // namespace pourslide
