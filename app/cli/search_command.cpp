#include "app/cli/commands.h"
#include "app/search_arguments.h"
#include "app/terminal_progress.h"
#include "core/search/algorithms.h"
#include "core/text/files.h"

namespace pourslide::cli {

namespace {

void writeRow(Writer& out, const QStringList& fields) {
    out.writeLine(fields.join(u'\t').toStdString());
}

void trace(search::Space& space, const search::Method& method, const search::Rules& rules, Writer& out,
           Progress& progress) {
    search::Journal journal(space, method, rules, search::Journal::Keeps::Counts, progress);
    std::int64_t number = 0;
    journal.onExpand = [&](const search::Entry& entry) {
        for (const std::string& field :
             {std::to_string(++number), space.textOf(entry.state), std::to_string(entry.g),
              method.isInformed() ? std::to_string(entry.h) : "-"}) {
            out.write(field);
            out.write("\t");
        }
        out.writeLine(entry.depth > 0 ? space.textOf(journal[entry.parent].state) : "-");
    };
    search::run(journal);
}

ExitCode run(const Arguments& arguments) {
    const MethodChoice choice = methodChoiceOf(arguments);
    const search::Rules rules = searchRulesOf(arguments);
    const Problem* problem = arguments.problem();
    Progress progress;
    const Input input(arguments.readSource(progress), problem, progress);
    input.requireNoErrors();
    printMessages(input.diagnostics().format(input.source()));
    requireKnownMoves(input, rules);

    StandardOutput output;
    Writer& out = output.writer();
    const bool traces = arguments.has("trace");
    writeRow(out, traces ? QStringList{"number", "state", "g", "h", "parent"} : searchTableHeader());
    WarnOnce leftOut;
    input.forEachGood([&](const Case& item, CaseIndex index) {
        const auto methods = choice.applyingTo(*spaceOfCase(input, item));
        if (methods.size() < choice.all().size() && leftOut.isDue()) {
            printMessages({format(
                Diagnostic{
                    Severity::Warning, item.span,
                    "bidirectional, and heuristics other than none, are for boards; they are left out"},
                input.source())});
        }
        for (const search::Method& method : methods) {
            const auto space = spaceOfCase(input, item);
            {
                const TerminalProgress shown(QString("Case %1 of %2").arg(index + 1).arg(input.caseCount()),
                                             progress);
                if (traces) {
                    trace(*space, method, rules, out, progress);
                } else {
                    writeRow(out, searchTableRow(index, method, summaryOf(*space, method, rules, progress)));
                }
            }
            out.flush();
        }
    });
    out.flush();
    return ExitCode::Done;
}

} // namespace

Command searchCommand() {
    return {
        "search",
        "Run textbook searches, and count their work.",
        {.synopsis =
             "pourslide-cli search [--problem ID] [--algorithm A[,A]] [--heuristic H[,H]] [--weight W]\n"
             "                            [--cost steps|water] [--goal first] [--goal-test taken|generated]\n"
             "                            [--order MOVES] [--max-states N] [--trace] [FILE]",
         .description =
             "Prints a header, and a row for each case, algorithm and heuristic that applies, with tabs between\n"
             "the fields. The result is found, exhausted, or limit after 10^7 expansions or --max-states.",
         .options = QList{problemOption(), goalOption(), costOption(), encodingOption()} + searchOptions() +
                    QList<QCommandLineOption>{
                        {"trace", "Print a row for each expansion instead: number, state, g, h, parent."}},
         .examples = {"echo '724506831 -> 012345678' | pourslide-cli search --algorithm bfs,astar",
                      "echo 3 5 4 | pourslide-cli search --trace"}},
        run};
}

} // namespace pourslide::cli
