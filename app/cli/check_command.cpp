#include "app/cli/commands.h"
#include "core/judge/check/explanation.h"
#include "core/platform/terminal.h"
#include "core/text/failure.h"
#include "core/text/files.h"

namespace pourslide::cli {
namespace {

ExitCode run(const Arguments& arguments) {
    const QStringList files = arguments.operands();
    if (files[0] == standardInput && files[1] == standardInput) {
        arguments.refuse("only one of INPUT and OUTPUT can be standard input");
    }
    Progress progress;
    const Problem* problem = arguments.problem();
    Source source = readSource(files[0], progress);
    const ProgramOutput output(readBytes(files[1], progress));
    const Problem* shown = problem == nullptr ? &detectProblem(source, output.text()) : nullptr;
    if (shown != nullptr && !shown->traits().isDetected) {
        printMessages({QString("%1: warning: judged as %2, to go by its form; --problem names another")
                           .arg(displayName(files[1]), shown->id())});
        problem = shown;
    }
    const Input input(std::move(source), problem, progress);
    input.requireNoErrors();
    printMessages(input.diagnostics().format(input.source()));
    const Report report = check(input, output, checkOptionsOf(arguments), progress);
    try {
        StandardOutput out;
        arguments.has("json") ? writeAsJson(report, input, out.writer()) : out.print(explain(report, output));
    } catch (const Failure&) {
        if (!platform::outputHasNoReader()) { // Else `head` has seen enough, and the verdict still stands.
            throw;
        }
    }
    switch (report.verdict()) {
    case Verdict::Accepted: break;
    case Verdict::PresentationError: return ExitCode::PresentationError;
    case Verdict::WrongAnswer: return ExitCode::WrongAnswer;
    }
    return ExitCode::Done;
}

} // namespace

QList<QCommandLineOption> checkFlags() {
    return {problemOption(),
            goalOption(),
            costOption(),
            {"lenient", "Ignore spaces at the ends of lines, and empty lines at the end."},
            {"shortest", "An answer that is not a shortest one is wrong."}};
}

CheckOptions checkOptionsOf(const Arguments& arguments) {
    return {.lenient = arguments.has("lenient"), .shortest = arguments.has("shortest")};
}

Command checkCommand() {
    return {"check",
            "Judge an output, and say what is wrong with it.",
            {.synopsis = "pourslide-cli check [--problem ID] [--goal first] [--cost water] [--lenient]\n"
                         "                           [--shortest] [--json] INPUT OUTPUT [ANSWER]",
             .description =
                 "Judges OUTPUT. The first word printed is AC, WA or PE. ANSWER is ignored, so that\n"
                 "this fits wherever a testlib checker does.",
             .options = checkFlags() << QCommandLineOption("json", "Print the report as JSON."),
             .examples = {"pourslide-cli check puzzle.in mine.out",
                          "./mine < jugs.in | pourslide-cli check --problem uva571 jugs.in -"},
             .minOperands = 2,
             .maxOperands = 3},
            run};
}

} // namespace pourslide::cli
