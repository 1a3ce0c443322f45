#include "app/cli/commands.h"
#include "app/terminal_progress.h"
#include "core/problems/slide/board_wording.h"
#include "core/problems/slide/read/board_list.h"
#include "core/slide/notation.h"
#include "core/slide/solver/solver.h"
#include "core/tables/table_store.h"
#include "core/text/files.h"

namespace pourslide::cli {
namespace {

slide::Solution solveWatched(const slide::Task& board, TableStore& tables, slide::SolveOptions options,
                             const QString& title, Progress& progress) {
    TerminalProgress shown(title, progress);
    options.onImproved = [&](const slide::Solution& best) {
        shown.setStatus(QString("%1 moves; at least %2").arg(best.length()).arg(best.lowerBound));
    };
    return solve(board, tables.estimators(), options, progress);
}

ExitCode run(const Arguments& arguments) {
    constexpr int mostThreads = 256;
    slide::SolveOptions options;
    options.threads =
        static_cast<int>(arguments.integer("threads", 1, mostThreads).value_or(options.threads));
    options.time = arguments.duration("time").value_or(std::chrono::seconds(1));
    if (arguments.has("optimal")) {
        options.time.reset();
    }
    const auto notation = static_cast<slide::Notation>(
        arguments.choice("notation", QStringList(slide::notationNames.begin(), slide::notationNames.end()))
            .value_or(0));
    const auto goal =
        static_cast<slide::StandardGoal>(arguments.choice("goal", {"last", "first", "snail"}).value_or(0));

    Progress unwatched;
    const Source source = arguments.readSource(unwatched);
    const BoardList list = readBoardList(source, goal, unwatched);
    printMessages(list.diagnostics.format(source));
    if (list.diagnostics.errorCount() > 0) {
        return ExitCode::BadInput;
    }

    StandardOutput out;
    const auto store = TableStore::ofUser();
    TableStore& tables = *store;
    for (std::size_t index = 0; index < list.boards.size(); ++index) {
        const QString title = QString("Board %1 of %2").arg(index + 1).arg(list.boards.size());
        const slide::Task& task = list.boards[index];
        if (!canBeSorted(task)) {
            const auto other =
                task == risingTask(task.start, goal) ? reachableGoalOf(task.start) : std::nullopt;
            printMessages(
                {title + ": " + wording::whyUnsortable(parityOf(task)) + ' ' +
                 wording::howToMend(task, list.faces) +
                 (other ? QString(" Choose that with --goal %1.").arg(nameOf(*other)) : QString())});
            out.print("unsolvable\n");
            continue;
        }
        Progress progress;
        const slide::Solution best = solveWatched(task, tables, options, title, progress);
        out.print(QString("%1\t%2\t%3\n")
                      .arg(best.length())
                      .arg(best.lowerBound)
                      .arg(spelt(task.start, best.letters, notation, list.faces).c_str()));
        progress.throwIfCancelled(); // After Ctrl-C, the best so far has still been printed.
    }
    return ExitCode::Done;
}

} // namespace

Command solveCommand() {
    return {
        "solve",
        "Sort boards in as few moves as can be found.",
        {.synopsis = "pourslide-cli solve [--time SECONDS] [--optimal] [--threads N] [--goal first]\n"
                     "                           [--notation NAME] [FILE]",
         .description =
             "Sorts boards of any size from 2x2 to 10x10, or the start boards of a uva227 file. Prints\n"
             "LENGTH, LOWER_BOUND and MOVES with tabs between them, or \"unsolvable\". Equal numbers mean\n"
             "proven shortest.",
         .options = {{"time", "How long to search each board; 1 if left out.", "SECONDS"},
                     {"optimal", "Search until the solution is proven shortest, whatever --time says."},
                     {"threads", "How many threads to use; one a core if left out.", "N"},
                     goalOption(),
                     encodingOption(),
                     {"notation",
                      "ablr or blank, the blank's way; tile, the tile's way; or numbers. ablr if left out.",
                      "NAME"}},
         .examples = {"echo 8 6 7 2 5 4 3 0 1 | pourslide-cli solve",
                      "echo 7 2 4/5 0 6/8 3 1 | pourslide-cli solve --goal first --notation numbers",
                      "pourslide-cli solve --time 10 boards.in"}},
        run};
}

} // namespace pourslide::cli
