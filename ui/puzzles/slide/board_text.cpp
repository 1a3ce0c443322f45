#include "ui/puzzles/slide/board_text.h"

#include "core/problems/slide/judges/sorting_problem.h"
#include "core/text/tr.h"

namespace pourslide {

const SortingJudge* sortingJudgeOf(const Document& document) {
    const auto* problem = dynamic_cast<const SortingProblem*>(&document.input()->problem());
    return problem != nullptr ? &problem->judge() : nullptr;
}

void rewriteCurrentBoard(Session& session, const slide::Task& task) {
    const SortingJudge& judge = *sortingJudgeOf(session.document);
    const Span span = session.selection.current()->span;
    const bool isOnALine = !session.document.input()->source().typed(span).contains('\n');
    session.document.replace(span, QString::fromStdString(judge.editedText(task, isOnALine)));
}

QString buttonTextOf(slide::StandardGoal goal) {
    return std::array{Tr::tr("Blank Last"), Tr::tr("Blank First"),
                      Tr::tr("Snail")}[static_cast<std::size_t>(goal)];
}

} // namespace pourslide
