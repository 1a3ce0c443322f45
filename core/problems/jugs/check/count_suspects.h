#pragma once

#include "core/judge/mistake.h"
#include "core/problems/jugs/jug_judge.h"
#include "core/progress.h"

namespace pourslide {

/// Names the mistake behind wrong numbers, if a program that makes it would print what was printed.
class CountSuspects {
public:
    explicit CountSuspects(const JugJudge& judge) : m_judge(judge) {}

    void add(const jugs::Task& task, const std::string& expected, const std::string& printed);

    /// Throws `Cancelled`.
    [[nodiscard]] Mistakes borneOut(const Progress& progress) const;

private:
    struct Sample {
        jugs::Task task;
        std::string printed;
    };

    const JugJudge& m_judge;
    // The first few hundred of each, since every suspect has to search them all.
    std::vector<Sample> m_wrong;
    std::vector<Sample> m_right;
    bool m_fitsForgetting = true;
};

} // namespace pourslide
