#pragma once

#include "core/judge/case_reader.h"
#include "core/judge/report.h"
#include "core/random.h"
#include "core/text/writer.h"

#include <functional>
#include <span>
#include <string>

namespace pourslide {

class Input;

/// A judge problem: how to read, answer, check, generate and shrink it.
/// The window and the command line know problems only through this class.
class Problem {
public:
    virtual ~Problem() = default;

    /// The name that `--problem` takes.
    [[nodiscard]] virtual QString id() const = 0;
    /// The name in menus.
    [[nodiscard]] virtual QString title() const = 0;

    /// How many of the first lines of `source` look like this problem's input.
    [[nodiscard]] virtual int resemblance(const Source& source) const = 0;
    /// Looks the text over, and stands before its first case. Throws `Cancelled`.
    [[nodiscard]] virtual std::unique_ptr<CaseReader> reader(const Source& source, Diagnostics& notes,
                                                             const Progress& progress) const = 0;

    /// A good case as the judge would write it.
    [[nodiscard]] virtual std::string strictText(const Case& item) const = 0;

    /// Whether an empty line stands between the answers of two cases.
    [[nodiscard]] virtual bool separatesAnswers() const { return false; }
    /// The answer to a good case, by random access: it may have 10^18 lines.
    [[nodiscard]] virtual Step answerLineCount(const Case& item) const = 0;
    [[nodiscard]] virtual std::string answerLine(const Case& item, CaseIndex index, Step line) const = 0;
    /// The same lines, as fast as they can be made.
    virtual void writeAnswer(const Case& item, CaseIndex index, Writer& out) const = 0;

    /// The problem's part of `check()`, for an input without errors.
    [[nodiscard]] virtual Report check(const Input& input, std::string_view output, CheckOptions options,
                                       Progress& progress) const = 0;
    /// What the part of an output that answers `item` claims.
    [[nodiscard]] virtual Claim claimIn(std::string_view answer, const Case& item) const = 0;

    /// How many cases a generated input has.
    [[nodiscard]] virtual int casesPerInput() const = 0;
    /// What follows the last case of an input.
    [[nodiscard]] virtual std::string_view inputEnd() const { return {}; }
    /// The text of a case within the judge's limits. `turn` picks the kind of edge case.
    [[nodiscard]] virtual std::string generateCase(Random& random, int turn) const = 0;
    /// The texts of cases that are simpler than a generated one, the simplest first.
    [[nodiscard]] virtual std::vector<std::string> simplerCases(const Case& item,
                                                                const Source& source) const = 0;
};

/// Every problem. The list stands in core/CMakeLists.txt.
[[nodiscard]] std::span<const Problem* const> allProblems();

/// Throws `Failure`, naming the choices, if there is none with this id.
[[nodiscard]] const Problem& problemWithId(const QString& id);

/// All the ids, with commas between them.
[[nodiscard]] QString problemIds();

/// The problem that `source` most resembles.
[[nodiscard]] const Problem& detectProblem(const Source& source);

} // namespace pourslide
