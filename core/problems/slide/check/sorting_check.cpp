#include "core/problems/slide/check/sorting_check.h"

#include "core/judge/findings.h"
#include "core/problems/slide/board_wording.h"
#include "core/problems/slide/check/board_mistakes.h"
#include "core/problems/slide/sorting_answer.h"
#include "core/slide/notation.h"
#include "core/text/lines.h"
#include "core/text/tr.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace pourslide {

namespace {

using findings::Matching;
using findings::wrong;
using Reply = SortingJudge::Reply;
using slide::Task;

/// Misunderstandings under which wrong answers would be right. One that any case contradicts is dropped, so
/// what is left is borne out by the whole output.
class Suspects {
public:
    void weighMoves(const Task& task, const std::string& letters) {
        weighParity(task, true);
        if (!canBeSorted(task)) {
            return;
        }
        const std::string backwards(letters.rbegin(), letters.rend());
        m_anyMissed |= !task.isSolvedBy(letters);
        m_fitsTileWay = m_fitsTileWay && task.isSolvedBy(slide::undone(backwards));
        m_fitsBackwards = m_fitsBackwards && task.isSolvedBy(backwards);
        m_fitsFromGoal = m_fitsFromGoal && task.isSolvedBy(slide::undone(letters));
    }

    void weighParity(const Task& task, bool isSaidSolvable) {
        const slide::Parity parity = parityOf(task);
        m_anyMisjudged |= isSaidSolvable != parity.allowsSorting();
        m_fitsInversionsAlone &= isSaidSolvable == (parity.inversions % 2 == 0);
    }

    [[nodiscard]] Mistakes borneOut() const {
        Mistakes named;
        // A straight path fits both. The tile's way is by far the more common.
        if (m_anyMissed && (m_fitsTileWay || m_fitsBackwards || m_fitsFromGoal)) {
            named.insert(m_fitsTileWay ? mistakes::tileDirection : mistakes::pathBackwards);
        }
        if (m_anyMisjudged && m_fitsInversionsAlone) {
            named.insert(mistakes::parityWithoutRow);
        }
        return named;
    }

private:
    bool m_anyMissed = false;
    bool m_fitsTileWay = true;
    bool m_fitsBackwards = true;
    bool m_fitsFromGoal = true;
    bool m_anyMisjudged = false;
    bool m_fitsInversionsAlone = true;
};

class SortingCheck {
public:
    SortingCheck(const SortingJudge& judge, Matching matching, const Input& input, std::string_view output,
                 CheckOptions options, Progress& progress)
        : m_judge(judge), m_matching(matching), m_options(options), m_progress(&progress),
          m_cursor(output, options) {
        input.forEach([&](const Case& item) {
            m_spareLines -= item.as<Task>()->start != item.as<Task>()->goal ? 1 : 0;
        });
        for (OutputCursor ahead = m_cursor; m_spareLines < input.caseCount() && ahead.peek().size() > 0;
             ahead.skipLine()) {
            ++m_spareLines;
        }
        input.forEachGood([&](const Case& item, CaseIndex index) {
            progress.report(index, input.caseCount());
            m_index = index;
            findings::closeCase(m_report, m_cursor, judgeCase(*item.as<Task>()),
                                index + 1 == input.caseCount());
        });
        m_report.mistakes = m_suspects.borneOut();
    }

    [[nodiscard]] Report report() && { return std::move(m_report); }

private:
    /// Moves the cursor past the case. Faults of white space stay in the cursor.
    std::optional<Finding> judgeCase(const Task& task) {
        const bool isLineByLine = m_matching == Matching::LineByLine;
        const bool isSorted = task.start == task.goal && m_judge.reply != Reply::FewestMoves;
        if (m_judge.separatesCases && m_index > 0 &&
            (m_cursor.peek().size() > 0 || m_cursor.isAtEmptyLine() || !isSorted)) {
            m_cursor.takeSeparator();
        }
        const Offset at = m_cursor.offset();
        if (isSorted && takeNoMoves()) {
            return std::nullopt;
        }
        if (isSorted && ((!isLineByLine && m_spareLines <= 0) || m_cursor.peek().size() == 0)) {
            return Finding{.verdict = Verdict::PresentationError,
                           .at = at,
                           .cause = Tr::tr("this board is already sorted, so its answer is an empty line")};
        }
        m_spareLines -= isSorted ? 1 : 0;
        if ((isLineByLine || m_spareLines < 0) && m_cursor.isAtEmptyLine()) {
            ++m_spareLines;
            m_cursor.takeSeparator();
            return wrong(at, Tr::tr("the line is empty, but this board is not sorted yet"));
        }
        const Span line = m_cursor.peekWhole();
        const std::string text = squeezed(m_cursor.text(line));
        if (text.empty()) {
            return findings::cutShort(at);
        }
        if (m_cursor.take(m_judge.unsolvable)) {
            return onUnsolvable(task, line);
        }
        std::ignore = m_cursor.take(text);
        return m_judge.reply == Reply::FewestMoves ? onCount(task, line, text) : onWords(task, line, text);
    }

    /// The answer to a sorted board is an empty line, unless it is moves that come back to it.
    bool takeNoMoves() {
        if (m_cursor.isAtEmptyLine()) {
            m_cursor.takeSeparator();
            return true;
        }
        return m_cursor.peek().size() == 0 && m_options.lenient;
    }

    std::optional<Finding> onUnsolvable(const Task& task, Span line) {
        m_suspects.weighParity(task, false);
        return canBeSorted(task) ? std::optional(wrong(line.begin, Tr::tr("this board can be sorted"),
                                                       Symptom::SolutionMissed))
                                 : std::nullopt;
    }

    std::optional<Finding> onCount(const Task& task, Span line, const std::string& text) {
        if (!canBeSorted(task)) {
            if (!m_report.departure && m_report.verdict() != Verdict::WrongAnswer) {
                m_report.departure = {
                    m_index,
                    Tr::tr(
                        "the board of case %1 cannot reach the goal, and the judge never gives such a board")
                        .arg(m_index + 1)};
            }
            Finding finding = wrong(
                line.begin,
                Tr::tr("no sequence of moves reaches the goal %1").arg(tilesText(task.goal, "/").c_str()));
            finding.expected = m_judge.unsolvable;
            return finding;
        }
        if (!std::ranges::all_of(text, isDigit)) {
            return findings::stray(m_cursor, line, false);
        }
        const std::string fewest = std::to_string(
            bestSorting(m_judge, task, std::nullopt, Need::ForTheVerdict, m_progress).length());
        if (text == fewest) {
            return std::nullopt;
        }
        Finding finding =
            wrong(line.begin,
                  Tr::tr("the least number of moves is %1, not %2").arg(fewest.c_str(), excerptOf(text)),
                  Symptom::WrongCount);
        finding.expected = fewest;
        return finding;
    }

    std::optional<Finding> onWords(const Task& task, Span line, const std::string& text) {
        constexpr int mostSlips = 5;
        const std::optional<std::string> letters = lettersIn(text);
        if (!letters) {
            return slipsBetween(text, m_judge.unsolvable, mostSlips) <= mostSlips && !canBeSorted(task)
                       ? findings::misspelt(m_cursor, line, m_judge.unsolvable)
                       : findings::stray(m_cursor, line, false);
        }
        m_suspects.weighMoves(task, *letters);
        if (!canBeSorted(task)) {
            Finding finding =
                wrong(line.begin,
                      Tr::tr("this board cannot be sorted. %1").arg(wording::whyUnsortable(parityOf(task))));
            finding.expected = m_judge.unsolvable;
            return finding;
        }
        slide::Grid board = task.start;
        if (const std::size_t legal = board.play(*letters); legal < letters->size()) {
            return wrong(line.begin + (std::ssize(text) == line.size() ? static_cast<Offset>(legal) : 0),
                         Tr::tr("move %1 is illegal: %2")
                             .arg(legal + 1)
                             .arg(wording::noTile(*slide::moveOf((*letters)[legal]))),
                         Symptom::ImpossibleStep);
        }
        if (board != task.goal) {
            return wrong(
                line.begin,
                Tr::tr("the moves end at %1, which is not the goal").arg(tilesText(board, "/").c_str()),
                Symptom::MissedGoal);
        }
        if (!m_judge.isOpen() && text != m_judge.replyFor(task.start, *letters)) {
            return findings::misspelt(m_cursor, line, m_judge.replyFor(task.start, *letters));
        }
        return onLength(task, line, *letters);
    }

    std::optional<Finding> onLength(const Task& task, Span line, const std::string& letters) {
        const Step length = std::ssize(letters);
        const bool isOverLimit = m_judge.mostMoves && length > *m_judge.mostMoves;
        const slide::Solution printed{letters, manhattanDistance(task)};
        const Need need = isOverLimit || m_options.shortest ? Need::ForTheVerdict : Need::ForANote;
        if (printed.isShortest() ||
            (need == Need::ForANote && (!m_options.seeksShorterPaths || m_forNotes.hasExpired()))) {
            return std::nullopt;
        }
        const slide::Solution best = bestSorting(m_judge, task, printed, need, m_progress);
        const Step fewest = best.length();
        if (m_options.shortest && fewest == length && !best.isShortest() && !m_report.undecided) {
            m_report.undecided =
                Tr::tr(
                    "case %1 cannot be judged: its %2 moves sort the board, but it is too large to prove that no answer is shorter. Check it without asking for a shortest answer")
                    .arg(m_index + 1)
                    .arg(length);
        }
        if (isOverLimit && fewest <= *m_judge.mostMoves) {
            return wrong(line.begin + std::min(*m_judge.mostMoves, line.size()),
                         Tr::tr("the answer takes %1, and at most %2 are allowed")
                             .arg(wording::moves(length))
                             .arg(*m_judge.mostMoves),
                         mistakes::tooManyMoves);
        }
        if (fewest < length) {
            return findings::longer(
                line.begin,
                Tr::tr("the answer takes %1, but the minimum is %2").arg(wording::moves(length)).arg(fewest),
                m_options.shortest);
        }
        return std::nullopt;
    }

    const SortingJudge& m_judge;
    Matching m_matching;
    CheckOptions m_options;
    Progress m_progress; ///< Of one case.
    QDeadlineTimer m_forNotes{timeForNotes};
    OutputCursor m_cursor;
    Suspects m_suspects;
    Report m_report;
    CaseIndex m_index = 0;
    /// The lines that are not empty, less the boards that need one. It tells whose an empty line is.
    CaseIndex m_spareLines = 0;
};

} // namespace

slide::Solution bestSorting(const SortingJudge& judge, const Task& task,
                            const std::optional<slide::Solution>& known, Need need, Progress& progress) {
    const Effort effort{need == Need::ForANote ? Effort::Patience::Glance : Effort::Patience::Thorough,
                        std::make_shared<SortingAnswer>(judge, task, known)};
    return *workOutSorting(judge, task, effort, progress)->solution();
}

std::optional<std::string> lettersIn(std::string_view text) {
    std::string letters;
    for (const char letter : text) {
        const std::optional<slide::Move> move = slide::moveOfBlank(toUpper(letter));
        if (!move) {
            return std::nullopt;
        }
        letters += letterOf(*move);
    }
    return letters;
}

Report checkSorting(const SortingJudge& judge, const Input& input, std::string_view output,
                    CheckOptions options, Progress& progress) {
    options.lenient |=
        judge.casesPerInput == 1; // Judges that run one case at a time ignore how its line ends.
    return findings::withFairestMatching([&](Matching matching) {
        return SortingCheck(judge, matching, input, output, options, progress).report();
    });
}

} // namespace pourslide
