#include "app/cli/commands.h"
#include "core/judge/answer.h"
#include "core/jugs/plan.h"
#include "core/problems/jugs/jug_problem.h"
#include "core/text/files.h"

namespace pourslide::cli {
namespace {

/// An error anywhere means no answers at all, so they are held back until the whole input is read. Those that
/// would not fit these limits come from a second reading.
constexpr std::size_t mostBytesHeld = std::size_t{128} << 20;
constexpr Step longestAnswerHeld = 100;

/// The line for a case under `--count`, or under `--step` if there is a `step`.
std::string summaryLine(const jugs::Puzzle& puzzle, std::optional<Step> step) {
    const auto plan = jugs::Plan::solve(puzzle);
    if (!plan) {
        return std::string(impossibleLine);
    }
    if (!step) {
        return std::to_string(plan->length());
    }
    const jugs::State state = plan->stateAt(*step);
    return std::to_string(state.a) + ' ' + std::to_string(state.b);
}

ExitCode run(const Arguments& arguments) {
    const std::optional<Step> step = arguments.integer("step", 0);
    const bool summarises = step || arguments.has("count");
    if (step && arguments.has("count")) {
        arguments.refuse("--count and --step cannot be used together");
    }
    const Problem* chosen = arguments.problem();
    Progress progress;
    const Source source = readSource(arguments.file(), progress);
    const Problem& problem = chosen != nullptr ? *chosen : detectProblem(source);
    if (summarises && dynamic_cast<const JugProblem*>(&problem) == nullptr) {
        arguments.refuse("--count and --step are for jug problems, and this input is " + problem.id());
    }

    StandardOutput out;
    AnswerWriter writer(problem, out.writer());
    const auto answer = [&](const Case& item) {
        if (summarises) {
            out.writer().writeLine(summaryLine(*item.jugs(), step));
        } else {
            writer.write(item);
        }
    };
    CaseIndex count = 0;
    CaseIndex answered = 0;
    std::vector<Diagnostic> refusals;
    out.writer().holdBack();
    Diagnostics diagnostics = readCases(source, problem, progress, [&](const Case& item) {
        if (auto refusal = summarises ? std::nullopt : listingRefusal(item)) {
            refusals.push_back(std::move(*refusal));
        }
        const bool isNext = answered == count++;
        if (isNext && item.bad() == nullptr && out.writer().heldBytes() < mostBytesHeld &&
            (summarises || problem.answerLineCount(item) <= longestAnswerHeld)) {
            answer(item);
            ++answered;
        }
    });
    for (Diagnostic& refusal : refusals) {
        diagnostics.add(std::move(refusal));
    }
    printMessages(diagnostics.format(source));
    if (diagnostics.errorCount() > 0) {
        return ExitCode::BadInput;
    }

    out.writer().release();
    if (answered < count) {
        readCases(source, problem, progress, [&, index = 0](const Case& item) mutable {
            if (index++ >= answered) {
                answer(item);
            }
        });
    }
    out.writer().flush();
    return ExitCode::Done;
}

} // namespace

Command answerCommand() {
    return {
        "answer",
        "Print the judge's exact output.",
        {.synopsis = "pourslide-cli answer [--problem ID] [--count | --step K] [FILE]",
         .description = "Prints the judge's exact output. The problem is detected unless it is named.",
         .options = {problemOption(),
                     {"count", "Jugs: print the number of steps of each case."},
                     {"step", "Jugs: print the two amounts after K steps of each case.", "K"}},
         .examples = {"echo 3 5 4 | pourslide-cli answer", "pourslide-cli answer --problem uva571 jugs.in",
                      "echo 999999937 1000000007 123456789 | pourslide-cli answer --count"}},
        run};
}

} // namespace pourslide::cli
