#pragma once

#include "core/judge/input.h"

namespace pourslide {

/// The most steps that are listed for one jug case.
inline constexpr Step maxListedSteps = 100'000'000;

/// An error if the answer to `item` is too long to list.
[[nodiscard]] std::optional<Diagnostic> listingRefusal(const Case& item);

/// Writes the answers of cases one after another, with what the judge wants between them.
class AnswerWriter {
public:
    AnswerWriter(const Problem& problem, Writer& out) : m_problem(problem), m_out(out) {}

    /// A bad case prints nothing but keeps its number.
    void write(const Case& item);

private:
    const Problem& m_problem;
    Writer& m_out;
    CaseIndex m_next = 0;
    bool m_started = false;
};

/// Writes the judge's output for all good cases. Throws `Failure`, before writing, if one is too long.
void writeAnswers(const Input& input, QIODevice& device, const QString& deviceName, Progress& progress);

/// The same output in memory.
[[nodiscard]] QByteArray answers(const Input& input);

/// The judge's output as numbered lines, made on demand. A bad case takes one line.
class AnswerLines {
public:
    struct Entry {
        CaseIndex index = 0;
        std::optional<std::string> text; ///< Nothing for a bad case.
    };

    /// `input` must outlive this. A case too long to list is cut off at the limit.
    AnswerLines(const Input& input, Progress& progress);

    [[nodiscard]] Step count() const { return m_starts.back(); }
    /// The first line of a case, from 0. For the case after the last, `count()`.
    [[nodiscard]] Step firstLineOf(CaseIndex index) const { return m_starts[index]; }
    [[nodiscard]] Entry at(Step line) const;

private:
    const Input& m_input;
    std::vector<Step> m_starts;
};

} // namespace pourslide
