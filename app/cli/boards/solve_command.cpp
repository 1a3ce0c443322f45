#include "app/cli/commands.h"
#include "app/watch.h"
#include "core/problems/slide/board_list.h"
#include "core/problems/slide/slide_wording.h"
#include "core/slide/solver/solver.h"
#include "core/tables/table_store.h"
#include "core/text/files.h"

namespace pourslide::cli {
namespace {

slide::Solution solveWatched(const slide::Task& board, TableStore& tables, slide::SolveOptions options,
                             const QString& title, Progress& progress) {
    Watch watch(title, progress);
    options.onImproved = [&](const slide::Solution& best) {
        watch.setStatus(QString("%1 moves; at least %2").arg(best.length()).arg(best.lowerBound));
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
    Progress unwatched;
    const Source source = readSource(arguments.file(), unwatched);
    const BoardList list = readBoardList(source, unwatched);
    printMessages(list.diagnostics.format(source));
    if (list.diagnostics.errorCount() > 0) {
        return ExitCode::BadInput;
    }

    StandardOutput out;
    const auto store = TableStore::ofUser();
    TableStore& tables = *store;
    for (std::size_t index = 0; index < list.boards.size(); ++index) {
        const QString title = QString("Board %1 of %2").arg(index + 1).arg(list.boards.size());
        if (const slide::Parity parity = parityOf(list.boards[index]); !parity.allowsSorting()) {
            printMessages({title + ": " + wording::whyUnsortable(parity)});
            out.print("unsolvable\n");
            continue;
        }
        Progress progress;
        const slide::Solution best = solveWatched(list.boards[index], tables, options, title, progress);
        out.print(QString("%1\t%2\t%3\n").arg(best.length()).arg(best.lowerBound).arg(best.letters.c_str()));
        progress.throwIfCancelled(); // After Ctrl-C, the best so far has still been printed.
    }
    return ExitCode::Done;
}

} // namespace

Command solveCommand() {
    return {
        "solve",
        "Sort boards in as few moves as can be found.",
        {.synopsis = "pourslide-cli solve [--time SECONDS] [--optimal] [--threads N] [FILE]",
         .description =
             "Sorts boards, blank last: the start boards of a uva227 file, or one board a line as 9, 16\n"
             "or 25 numbers with 0 for the blank. Prints LENGTH, LOWER_BOUND and MOVES with tabs between\n"
             "them, or \"unsolvable\". Equal numbers mean proven shortest.",
         .options = {{"time", "How long to search each board; 1 if left out.", "SECONDS"},
                     {"optimal", "Search until the solution is proven shortest, whatever --time says."},
                     {"threads", "How many threads to use; one a core if left out.", "N"}},
         .examples = {"echo 8 6 7 2 5 4 3 0 1 | pourslide-cli solve",
                      "pourslide-cli solve --time 10 boards.in"}},
        run};
}

} // namespace pourslide::cli
