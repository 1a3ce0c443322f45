#include "core/problems/slide/judges/sorting_problem.h"

#include "core/judge/output_cursor.h"
#include "core/problems/slide/board_wording.h"
#include "core/problems/slide/check/boards_at_depth.h"
#include "core/problems/slide/check/sorting_check.h"
#include "core/problems/slide/check/sorting_samples.h"
#include "core/problems/slide/read/board_detection.h"
#include "core/problems/slide/read/board_reader.h"
#include "core/problems/slide/sorting_answer.h"
#include "core/slide/board_space.h"
#include "core/slide/solver/sweep.h"
#include "core/text/sample.h"
#include "core/text/tr.h"

namespace pourslide {

namespace {

using Reply = SortingJudge::Reply;

Problem::Traits traitsOf(const SortingJudge& judge) {
    return {.id = judge.id,
            .title = judge.title,
            .family = "slide",
            .variant = judge.isOpen() ? nameOf(judge.rules.standardGoal) : "",
            .format = "board",
            .isGeneral = judge.isOpen(),
            .isJudged = !judge.isOpen(),
            .separatesAnswers = judge.separatesCases,
            .countsSteps = true,
            .heuristics = wording::boardHeuristics};
}

} // namespace

SortingProblem::SortingProblem(SortingJudge judge) : Problem(traitsOf(judge)), m_judge(std::move(judge)) {}

Recognition SortingProblem::recognize(const Source& source) const {
    return recognizeBoards(source);
}

QString SortingProblem::titleFor(const Case& item) const {
    const slide::Task& task = *item.as<slide::Task>();
    if (task.goal == m_judge.rules.goalFor(task.shape())) {
        return title();
    }
    for (const slide::StandardGoal goal : slide::standardGoals) {
        if (task.goal == risingGrid(task.shape(), goal)) {
            return Tr::tr("%1 (as given)").arg(boardProblemWith(goal).title());
        }
    }
    return Tr::tr("Board: the given goal");
}

JudgeRules SortingProblem::judgeRules() const {
    return {.hasOneAnswer = m_judge.reply == Reply::FewestMoves,
            .casesPerInput = m_judge.casesPerInput,
            .limits = m_judge.judgeLimits};
}

OutputFit SortingProblem::fitsOutput(const Source& source, std::string_view output) const {
    if (m_judge.isOpen()) {
        return OutputFit::None;
    }
    Diagnostics unheard = Diagnostics::muted();
    const std::unique_ptr<CaseReader> cases = boardReader(source, m_judge.rules, unheard);
    const std::optional<Case> first = cases->next(unheard);
    if (!first || first->bad() != nullptr) {
        return OutputFit::None;
    }
    const std::string strict = strictText(*first);
    // An output may change the goal only of a board that this judge could have given, character for
    // character.
    if (!m_judge.rules.goal.empty() && (std::string(source.plain(first->span)) + '\n' != strict ||
                                        !canBeSorted(*first->as<slide::Task>()))) {
        return OutputFit::None;
    }
    const Line line = firstSampleLine(source);
    const bool isCounted = line.span().end <= first->span.begin && std::ranges::all_of(line.text(), isDigit);
    const bool isAlone = !cases->next(unheard);
    const bool hasItsForm = squeezed(source.plain(first->span)) == squeezed(strict) &&
                            isCounted == m_judge.rules.isCounted &&
                            (isCounted || isAlone == (m_judge.casesPerInput == 1));

    // Whether the output has what `board` would not print.
    const std::string start = squeezed(output.substr(0, detectionSample));
    const bool saysUnsolvable = start.find(squeezed(SortingJudge().unsolvable)) != std::string::npos;
    const bool isItsReply = m_judge.reply == Reply::FewestMoves ? !start.empty() && isDigit(start.back())
                            : m_judge.reply == Reply::UpperCaseMoves
                                ? !saysUnsolvable
                                : start.find_first_of("UDLR") == std::string::npos;
    return hasItsForm && isItsReply ? OutputFit::Exact : OutputFit::None;
}

std::unique_ptr<CaseReader> SortingProblem::reader(const Source& source, Diagnostics& notes,
                                                   const Progress& /*progress*/) const {
    return boardReader(source, m_judge.rules, notes);
}

std::string SortingProblem::strictText(const Case& item) const {
    return m_judge.textOf(*item.as<slide::Task>());
}

std::string SortingProblem::inputStart(CaseIndex count) const {
    return m_judge.rules.isCounted ? std::to_string(count) + '\n' : "";
}

SharedAnswer SortingProblem::answerWithin(SearchBudget& /*budget*/, const Case& item,
                                          CaseIndex /*index*/) const {
    const slide::Task& task = *item.as<slide::Task>();
    if (task.start == task.goal) {
        return std::make_shared<SortingAnswer>(m_judge, task, slide::Solution{});
    }
    if (!canBeSorted(task)) {
        return std::make_shared<SortingAnswer>(m_judge, task, std::nullopt);
    }
    return canBeSwept(task.shape()) ? std::make_shared<SortingAnswer>(m_judge, task, solveBySweep(task))
                                    : nullptr;
}

std::unique_ptr<search::Space> SortingProblem::spaceOf(const Case& item) const {
    return slide::BoardSpace::of(*item.as<slide::Task>(), slide::Faces::Numbers);
}

SharedAnswer SortingProblem::workOut(const Case& item, const Effort& effort, Progress& progress) const {
    return workOutSorting(m_judge, *item.as<slide::Task>(), effort, progress);
}

Report SortingProblem::check(const Input& input, std::string_view output, CheckOptions options,
                             Progress& progress) const {
    return checkSorting(m_judge, input, output, options, progress);
}

std::any SortingProblem::claimIn(std::string_view answer, const Case& /*item*/) const {
    return lettersIn(squeezed(answer)).value_or("");
}

std::string SortingProblem::generateCase(Random& random, int turn) const {
    return m_judge.textOf(generateTask(m_judge, random, turn));
}

Sample SortingProblem::generateAtDepth(int depth, const QString& size, int count, Random& random,
                                       Progress& progress) const {
    const QStringList sides = size.toLower().replace(u'×', 'x').split('x');
    const slide::Shape shape = size.isEmpty() ? m_judge.rules.shape.value_or(slide::Shape{3, 3})
                                              : slide::Shape{sides.first().toInt(), sides.last().toInt()};
    if (sides.size() > 2 || std::min(shape.rows, shape.columns) < slide::leastSide ||
        std::max(shape.rows, shape.columns) > slide::mostSide ||
        shape != m_judge.rules.shape.value_or(shape)) {
        throw Failure(
            Tr::tr(
                "\"%1\" is not a valid size for %2; write the rows and the columns, each from 2 to 10, as in 3x4")
                .arg(size, id()));
    }
    Sample texts;
    for (const slide::Task& task : tasksAtDepth(m_judge, shape, depth, count, random, progress)) {
        texts.push_back(m_judge.textOf(task));
    }
    return texts;
}

std::vector<std::string> SortingProblem::simplerCases(const Case& item, const Source& /*source*/) const {
    std::vector<std::string> texts;
    for (const slide::Task& task : simplerTasks(m_judge, *item.as<slide::Task>())) {
        texts.push_back(m_judge.textOf(task));
    }
    return texts;
}

} // namespace pourslide
