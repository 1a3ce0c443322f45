#pragma once

#include "core/jugs/plan.h"
#include "core/problems/jugs/jug_problem.h"

namespace pourslide {

/// The closed form for two jugs, in a judge's words.
class PlanAnswer final : public Answer {
public:
    /// `judge` must outlive it.
    PlanAnswer(const JugJudge& judge, const jugs::Puzzle& puzzle)
        : m_judge(judge), m_plan(jugs::Plan::solve(puzzle)) {}

    /// Nothing if the puzzle has no solution.
    [[nodiscard]] const std::optional<jugs::Plan>& plan() const { return m_plan; }

    [[nodiscard]] Step lineCount() const override { return m_plan ? m_plan->length() + 1 : 1; }
    [[nodiscard]] std::string line(Step line) const override;
    void write(Writer& out) const override;
    [[nodiscard]] std::string summaryLine(std::optional<Step> step) const override;

private:
    const JugJudge& m_judge;
    std::optional<jugs::Plan> m_plan;
};

} // namespace pourslide
