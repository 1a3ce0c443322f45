#pragma once

#include "core/input/case.h"
#include "core/judge/mistake.h"
#include "core/step.h"

#include <deque>

namespace pourslide {

/// From best to worst.
enum class Verdict : std::uint8_t { Accepted, PresentationError, WrongAnswer };

/// "AC", "PE" or "WA".
[[nodiscard]] constexpr const char* codeOf(Verdict verdict) {
    return verdict == Verdict::Accepted ? "AC" : verdict == Verdict::PresentationError ? "PE" : "WA";
}

struct CheckOptions {
    bool lenient = false;  ///< Spaces at the ends of lines and empty lines at the end do not count.
    bool shortest = false; ///< A jug answer must be a shortest one.
    bool forgivesLastLineFeed = false; ///< A missing one, or one too many, gets only a note.

    bool ignoresWhiteSpace = false; ///< Only the words count, wherever they stand.

    bool operator==(const CheckOptions&) const = default;
};

/// What is wrong with one case, or with an accepted one, what is worth a note.
struct Finding {
    CaseIndex index = 0;
    Verdict verdict = Verdict::Accepted;
    Offset at = 0; ///< In bytes of the output.
    QString cause;
    std::optional<Mistake> mistake;      ///< Only if this place alone shows it.
    std::optional<std::string> expected; ///< The line that belongs there, if only one does.
    LineAndColumn position;              ///< Of `at`.
};

/// Findings in the order of their cases, packed: a million take about 100 MB.
class Findings {
public:
    /// All of a finding but its texts.
    struct Entry {
        CaseIndex index = 0;
        Verdict verdict = Verdict::Accepted;
        Offset at = 0;
        LineAndColumn position;
        std::optional<Mistake> mistake;
        std::size_t text = 0; ///< Where its texts start.
    };

    void add(const Finding& finding);

    [[nodiscard]] const std::deque<Entry>& entries() const { return m_entries; }
    [[nodiscard]] std::deque<Entry>& entries() { return m_entries; }
    [[nodiscard]] Finding unpack(const Entry& entry) const;

private:
    std::deque<Entry> m_entries;
    /// In UTF-8, and each up to a line feed: the cause, then "=" and the expected line, or nothing.
    std::deque<char> m_texts;
};

/// Where an input first differs from what a judge would give.
struct Departure {
    CaseIndex index = 0; ///< The number of cases, if it is after the last.
    QString cause;
};

struct Report {
    /// The part of the output that answers each case. Together they are all of it, so an input of no cases
    /// has one part too.
    std::vector<Span> answers;
    /// In order, and at most one for a case.
    Findings findings;
    /// All the mistakes that the output as a whole bears out.
    Mistakes mistakes;
    /// Set if an answer is valid, but a rule that it must meet could not be decided. The output is then not
    /// accepted.
    std::optional<QString> undecided;
    /// This is set only if it could be why the output fails. The report then names no mistake in the search.
    std::optional<Departure> departure;

    [[nodiscard]] Verdict verdict() const;
    [[nodiscard]] std::optional<Finding> findingFor(CaseIndex index) const;
    /// The first finding that has the report's verdict. Nothing if the output is accepted.
    [[nodiscard]] std::optional<Finding> firstFailure() const;
    [[nodiscard]] int failureCount() const;
    [[nodiscard]] int wrongAnswerCount() const;
};

} // namespace pourslide
