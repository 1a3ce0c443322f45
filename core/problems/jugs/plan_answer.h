#pragma once

#include "core/jugs/plan.h"
#include "core/problems/jugs/jug_solution.h"

namespace pourslide {

/// The closed form for two jugs, which is written far faster than a `TaskSolution`, in a judge's words.
class PlanAnswer final : public JugSolution {
public:
    /// `judge` must outlive it.
    PlanAnswer(const JugJudge& judge, const jugs::Puzzle& puzzle)
        : m_judge(judge), m_puzzle(puzzle), m_plan(jugs::Plan::solve(puzzle)) {}

    [[nodiscard]] jugs::Outcome outcome() const override;
    [[nodiscard]] Step lineCount() const override { return m_plan ? m_plan->length() + 1 : 1; }
    [[nodiscard]] std::string line(Step line) const override;
    void write(Writer& out) const override;
    [[nodiscard]] std::string summaryLine(std::optional<Step> step) const override;

private:
    const JugJudge& m_judge;
    jugs::Puzzle m_puzzle;
    std::optional<jugs::Plan> m_plan;
};

} // namespace pourslide
