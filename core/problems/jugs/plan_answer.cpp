#include "core/problems/jugs/plan_answer.h"

#include "core/jugs/closed_form.h"

namespace pourslide {

jugs::Outcome PlanAnswer::outcome() const {
    return *closedFormOf(taskOf(m_puzzle));
}

std::string PlanAnswer::line(Step line) const {
    if (!m_plan) {
        return std::string(m_judge.impossible);
    }
    const Step step = m_judge.reply == JugJudge::Reply::CountThenSteps ? line : line + 1;
    if (step == 0) {
        return std::to_string(m_plan->length());
    }
    return std::string(step > m_plan->length() ? successLine : m_judge.wordFor(m_plan->operationAt(step)));
}

void PlanAnswer::write(Writer& out) const {
    if (!m_plan) {
        out.writeLine(m_judge.impossible);
        return;
    }
    if (m_judge.reply == JugJudge::Reply::CountThenSteps) {
        out.writeLine(std::to_string(m_plan->length()));
    }
    const jugs::Jug source = m_plan->source();
    const auto thenPour = [&](jugs::Operation first) {
        std::string text(m_judge.wordFor(first));
        text.append("\n").append(m_judge.wordFor(jugs::pour(source, other(source)))).append("\n");
        return Snippet(text);
    };
    const std::array pairs{thenPour(jugs::empty(other(source))), thenPour(jugs::fill(source))};
    m_plan->forEachPair([&](bool fills) { out.write(pairs[fills ? 1 : 0]); });
    if (m_plan->length() % 2 == 1) {
        out.writeLine(m_judge.wordFor(m_plan->operationAt(m_plan->length())));
    }
    if (m_judge.reply == JugJudge::Reply::StepsThenSuccess) {
        out.writeLine(successLine);
    }
}

std::string PlanAnswer::summaryLine(std::optional<Step> step) const {
    if (!m_plan) {
        return std::string(m_judge.impossible);
    }
    if (!step) {
        return std::to_string(m_plan->length());
    }
    const jugs::State state = m_plan->stateAt(*step);
    return std::to_string(state.a) + ' ' + std::to_string(state.b);
}

} // namespace pourslide
