#include "core/problems/slide/read/board_list.h"

#include "core/input/input.h"
#include "core/problems/slide/board_wording.h"
#include "core/problems/slide/sorting_judge.h"
#include "core/problems/slide/uva227_case.h"
#include "core/text/tr.h"

namespace pourslide {

BoardList readBoardList(const Source& source, slide::StandardGoal goal, Progress& progress) {
    const Problem& board = boardProblemWith(goal);
    const Detection detection(source);
    const Problem& problem = detection.likelierOf(board, problemWithId("uva227"));
    const bool hasLetters = &problem != &board;
    BoardList list{.faces = hasLetters ? slide::Faces::Characters : slide::Faces::Numbers};
    readCases(source, problem, list.diagnostics, progress, [&](const Case& item) {
        if (const auto* task = item.as<slide::Task>()) {
            list.boards.push_back(*task);
        } else if (const auto* judged = item.as<Uva227Case>()) {
            const slide::Grid& start = judged->route->start();
            if (const auto tile = repeatedTile(start)) {
                list.diagnostics.add({Severity::Error, item.span, wording::whyNoOrder(QChar(*tile))});
            } else {
                list.boards.push_back(risingTask(start, goal));
            }
        }
    });
    if (list.boards.empty() && list.diagnostics.errorCount() == 0) {
        list.diagnostics.add(
            {Severity::Error, {}, Tr::tr("there is no board; write one, such as 1 2 3 4 5 6 7 0 8")});
    }
    return list;
}

} // namespace pourslide
