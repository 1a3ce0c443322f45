#pragma once

#include "core/judge/problem.h"

namespace pourslide {

/// Reads `source` as `problem`, passing each case to `sink`, and returns all errors and warnings.
Diagnostics readCases(const Source& source, const Problem& problem, Progress& progress, const CaseSink& sink);

/// A text and all that was read from it. It never changes, so threads share it freely.
class Input {
public:
    /// Reads `source` as `problem`, or as the problem it resembles if that is null.
    Input(Source source, const Problem* problem, Progress& progress);
    Input(Source source, const Problem* problem);

    [[nodiscard]] const Source& source() const { return m_source; }
    [[nodiscard]] const Problem& problem() const { return *m_problem; }
    [[nodiscard]] const Diagnostics& diagnostics() const { return m_diagnostics; }
    [[nodiscard]] const std::vector<Case>& cases() const { return m_cases; }
    [[nodiscard]] CaseIndex caseCount() const { return static_cast<CaseIndex>(m_cases.size()); }

    /// The case that `offset` lies in or after; the first case for an offset before it.
    [[nodiscard]] CaseIndex caseAt(Offset offset) const;

    /// Throws a `Failure` that lists the diagnostics, if any is an error.
    void requireNoErrors() const;

private:
    void read(Progress& progress);

    Source m_source;
    const Problem* m_problem;
    Diagnostics m_diagnostics;
    std::vector<Case> m_cases;
};

} // namespace pourslide
