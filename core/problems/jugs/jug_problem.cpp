#include "core/problems/jugs/jug_problem.h"

#include "core/jugs/plan.h"
#include "core/problems/jugs/jug_answer.h"
#include "core/problems/jugs/jug_check.h"
#include "core/problems/jugs/jug_reader.h"
#include "core/problems/jugs/jug_samples.h"
#include "core/text/tr.h"

#include <algorithm>

namespace pourslide {

std::string_view JugJudge::wordFor(jugs::Operation operation) const {
    return words[std::ranges::find(jugs::defaultOrder, operation) - jugs::defaultOrder.begin()];
}

QString JugProblem::title() const {
    return Tr::tr(m_judge.title);
}

int JugProblem::resemblance(const Source& source) const {
    return jugResemblance(source);
}

std::unique_ptr<CaseReader> JugProblem::reader(const Source& source, Diagnostics& notes,
                                               const Progress& progress) const {
    return jugReader(source, m_judge.goal, notes, progress);
}

std::string JugProblem::strictText(const Case& item) const {
    return jugCaseText(*item.jugs());
}

Step JugProblem::answerLineCount(const Case& item) const {
    const auto plan = jugs::Plan::solve(*item.jugs());
    return plan ? plan->length() + 1 : 1;
}

std::string JugProblem::answerLine(const Case& item, CaseIndex /*index*/, Step line) const {
    const auto plan = jugs::Plan::solve(*item.jugs());
    if (!plan) {
        return std::string(impossibleLine);
    }
    const Step step = m_judge.frame == JugJudge::Frame::CountBefore ? line : line + 1;
    if (step == 0) {
        return std::to_string(plan->length());
    }
    return std::string(step > plan->length() ? successLine : m_judge.wordFor(plan->operationAt(step)));
}

void JugProblem::writeAnswer(const Case& item, CaseIndex /*index*/, Writer& out) const {
    const auto plan = jugs::Plan::solve(*item.jugs());
    if (!plan) {
        out.writeLine(impossibleLine);
        return;
    }
    if (m_judge.frame == JugJudge::Frame::CountBefore) {
        out.writeLine(std::to_string(plan->length()));
    }
    const jugs::Jug source = plan->source();
    const auto thenPour = [&](jugs::Operation first) {
        std::string text(m_judge.wordFor(first));
        text.append("\n").append(m_judge.wordFor(jugs::pour(source, other(source)))).append("\n");
        return Snippet(text);
    };
    const std::array pairs{thenPour(jugs::empty(other(source))), thenPour(jugs::fill(source))};
    plan->forEachPair([&](bool fills) { out.write(pairs[fills ? 1 : 0]); });
    if (plan->length() % 2 == 1) {
        out.writeLine(m_judge.wordFor(plan->operationAt(plan->length())));
    }
    if (m_judge.frame == JugJudge::Frame::SuccessAfter) {
        out.writeLine(successLine);
    }
}

Report JugProblem::check(const Input& input, std::string_view output, CheckOptions options,
                         Progress& progress) const {
    return checkJugs(m_judge, input, output, options, progress);
}

Claim JugProblem::claimIn(std::string_view answer, const Case& item) const {
    OutputCursor cursor(answer, {});
    JugAnswer read = readJugAnswer(m_judge, cursor, jugs::obstacle(*item.jugs()).has_value());
    read.operations.resize(read.stray ? read.stray->after : read.operations.size());
    return std::move(read.operations);
}

std::string JugProblem::generateCase(Random& random, int turn) const {
    return generateJugCase(m_judge.limits, random, turn);
}

std::vector<std::string> JugProblem::simplerCases(const Case& item, const Source& /*source*/) const {
    return simplerJugCases(m_judge.limits, *item.jugs());
}

} // namespace pourslide
