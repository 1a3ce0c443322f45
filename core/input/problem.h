#pragma once

#include "core/input/answer.h"
#include "core/input/case_reader.h"
#include "core/judge/judge_limits.h"
#include "core/judge/report.h"
#include "core/random.h"

#include <span>

namespace pourslide {

class Input;

namespace search {
class Space;
} // namespace search

/// The texts of some cases.
using Sample = std::vector<std::string>;

/// A program makes `mistake` if it fails on one sample and passes on the other.
struct Experiment {
    Mistake mistake;
    Sample failing;
    Sample passing;
    bool onlyConfirms = false;     ///< The output must point to the mistake as well.
    const char* signInSource = ""; ///< A regular expression for the line that makes it.
};

/// How well an input and an output together show a problem.
enum class OutputFit {
    None,
    Possible, ///< The output is in the judge's form, and the input can be read as the judge's.
    Exact     ///< The input also has the count or the end mark that the judge writes.
};

/// A problem: how to read, answer, check, generate and shrink it. Outside a family's own folders, core is
/// known only through this class.
class Problem {
public:
    /// What tells one problem from another without looking at a case.
    struct Traits {
        const char* id = "";       ///< The name that `--problem` takes.
        const char* title = "";    ///< The name in menus, marked for translation.
        const char* family = "";   ///< The name of its family's folders.
        const char* variant = "";  ///< What `--goal` or `--cost` calls it, among problems that share an id.
        bool isDetected = false;   ///< It is the one to take for an input of its form.
        bool isGeneral = false;    ///< It is no one judge's.
        bool isJudged = true;      ///< Its exact output matters, as to a judge.
        bool spacesMatter = false; ///< In its input, which programs read by lines and not by words.
        bool separatesAnswers = false; ///< An empty line stands between the answers of two cases.
        bool hasOneAnswer = false;     ///< No other output is right.
        bool countsSteps = false;      ///< `--count` and `--step` apply.
        int casesPerInput = 20;        ///< Of a generated input.
        JudgeLimits judgeLimits;
    };

    explicit Problem(const Traits& traits) : m_traits(traits) {}
    virtual ~Problem() = default;
    Q_DISABLE_COPY_MOVE(Problem)

    [[nodiscard]] const Traits& traits() const { return m_traits; }
    [[nodiscard]] QString id() const { return m_traits.id; }
    [[nodiscard]] QString title() const;

    /// What stored files call it: its id, and its variant unless that is the usual one.
    [[nodiscard]] QString storedName() const;

    /// How many of the first lines of `source` look like this problem's input.
    [[nodiscard]] virtual int resemblance(const Source& source) const = 0;

    /// More than any number of lines.
    static constexpr int certainResemblance = 1'000'000;

    /// A warning if `source` could be this problem's input, for when another is detected.
    [[nodiscard]] virtual std::optional<Diagnostic> doubt(const Source& /*source*/) const {
        return std::nullopt;
    }

    /// Whether an input and an output together show this problem, where the input alone would show another.
    [[nodiscard]] virtual OutputFit fitsOutput(const Source& /*source*/, std::string_view /*output*/) const {
        return OutputFit::None;
    }

    /// Looks the text over, and stands before its first case. Throws `Cancelled`.
    [[nodiscard]] virtual std::unique_ptr<CaseReader> reader(const Source& source, Diagnostics& notes,
                                                             const Progress& progress) const = 0;

    /// A good case as the judge would write it. Cases that ask the same have the same text.
    [[nodiscard]] virtual std::string strictText(const Case& item) const = 0;

    /// The same as a program gets it, with any line breaks that the judge might have too.
    [[nodiscard]] virtual std::string judgeText(const Case& item, const Source& /*source*/) const {
        return strictText(item);
    }
    /// What stands before the first case of an input, and after the last.
    [[nodiscard]] virtual std::string inputStart(CaseIndex /*count*/) const { return {}; }
    [[nodiscard]] virtual std::string_view inputEnd() const { return {}; }

    /// The answer to a good case if it takes no time, as by a closed form; else null.
    [[nodiscard]] virtual SharedAnswer instantAnswer(const Case& item, CaseIndex index) const = 0;

    /// The answer to any good case. One that is not instant depends on `strictText()` alone. Throws `Failure`
    /// and `Cancelled`.
    [[nodiscard]] SharedAnswer answer(const Case& item, CaseIndex index, const Effort& effort,
                                      Progress& progress) const;

    /// A good case as a search sees it. Throws `Failure` if it cannot be searched.
    [[nodiscard]] virtual std::unique_ptr<search::Space> spaceOf(const Case& item) const = 0;

    /// The problem's part of `check()`, for an input without errors.
    [[nodiscard]] virtual Report check(const Input& input, std::string_view output, CheckOptions options,
                                       Progress& progress) const = 0;

    /// What the part of an output that answers `item` claims, in a type that only the family knows.
    [[nodiscard]] virtual std::any claimIn(std::string_view answer, const Case& item) const = 0;

    /// The text of a case within the judge's limits. `turn` picks the kind of edge case.
    [[nodiscard]] virtual std::string generateCase(Random& random, int turn) const = 0;

    /// The texts of cases that are simpler than a generated one, the simplest first.
    [[nodiscard]] virtual std::vector<std::string> simplerCases(const Case& item,
                                                                const Source& source) const = 0;

    /// For where the statement sets no limit: the text of a case of about `size` steps, and what to say of
    /// one that is larger than `generateCase()` makes. Both are empty if there is no such thing.
    [[nodiscard]] virtual std::string generateLongCase(Random& /*random*/, int /*size*/) const { return {}; }
    [[nodiscard]] virtual QString remarkOnSize(const Case& /*item*/) const { return {}; }

    /// Experiments that could show why a program fails on `input`.
    [[nodiscard]] virtual std::vector<Experiment> experimentsFor(const Input& /*input*/) const { return {}; }

private:
    /// For a case that has no instant answer.
    [[nodiscard]] virtual SharedAnswer workOut(const Case& item, const Effort& effort,
                                               Progress& progress) const;

    Traits m_traits;
};

/// Every problem, family by family.
[[nodiscard]] std::span<const Problem* const> allProblems();

/// Throws `Failure`, naming the choices, if there is none with this id.
[[nodiscard]] const Problem& problemWithId(const QString& id);

/// Null if there is none with this `storedName()`.
[[nodiscard]] const Problem* problemStoredAs(const QString& name);

/// All the ids, with commas between them.
[[nodiscard]] QString problemIds();

/// The problem that `source` most resembles.
[[nodiscard]] const Problem& detectProblem(const Source& source);

/// The same, with an output to tell apart the problems that share a form of input.
[[nodiscard]] const Problem& detectProblem(const Source& source, std::string_view output);

/// Whether a choice of `problem` still holds for `source`, which has not become another kind of input
/// altogether.
[[nodiscard]] bool stillSuits(const Problem& problem, const Source& source);

/// Warnings that name the other problems which `source` could be meant for.
[[nodiscard]] Diagnostics doubtsAbout(const Source& source, const Problem& detected);

} // namespace pourslide
