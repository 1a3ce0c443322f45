// A program written against release 0.1. It uses every name in the installed headers, and never changes.

#include <pourslide/jugs/plan.h>
#include <pourslide/jugs/route.h>
#include <pourslide/jugs/rules.h>
#include <pourslide/jugs/search.h>
#include <pourslide/slide/board.h>
#include <pourslide/slide/replay.h>
#include <pourslide/step.h>

#include <iostream>

namespace {

using namespace pourslide;

constexpr jugs::Puzzle classic{.capacity = {3, 5}, .target = 4, .goal = jugs::Goal::EitherJug};

/// A route of the program's own.
class FillOnce final : public jugs::Route {
public:
    [[nodiscard]] Step length() const override { return 1; }
    [[nodiscard]] jugs::State stateAt(Step step) const override { return {step > 0 ? 3 : 0, 0}; }
    [[nodiscard]] jugs::Operation operationAt(Step /*step*/) const override {
        return jugs::fill(jugs::Jug::A);
    }
};

bool rulesHold() {
    using namespace jugs;
    static_assert(maxAmount == Amount{1'000'000'000'000'000'000} && allJugs.size() == 2);
    static_assert(other(Jug::A) == Jug::B && counts(Goal::JugB, Jug::B));
    static_assert(defaultOrder[0] == Operation{Action::Pour, Jug::A, Jug::B});
    static_assert(empty(Jug::B).action == Action::Empty && fill(Jug::B).action == Action::Fill);
    State state = apply(classic, FillOnce().stateAt(1), pour(Jug::A, Jug::B));
    state[Jug::B] += 1;
    const auto [a, b] = state;
    return a == 0 && b == 4 && isGoal(classic, state) && unit(classic) == 1 &&
           obstacle({{2, 4}, 3}) == Obstacle::NotAMultiple && obstacle({{2, 4}, 6}) == Obstacle::TooLarge;
}

bool searchAndPlanAgree() {
    using namespace jugs;
    int tries = 0;
    const OperationOrder order = defaultOrder;
    const SearchResult result =
        search(classic, {.order = order, .maxStates = 99, .onTry = [&](NodeId) { ++tries; }});
    const Node& goal = result.nodes[result.path.back()];
    const Plan plan = *Plan::solve(classic);
    int fills = 0;
    plan.forEachPair([&](bool isFill) { fills += isFill ? 1 : 0; });
    return result.end == SearchEnd::GoalFound && tries > 0 && goal.depth == plan.length() &&
           goal.state == plan.stateAt(6) && goal.operation == plan.operationAt(6) &&
           result.nodes[goal.parent].state == plan.stateAt(5) && plan.source() == Jug::B && fills == 2 &&
           search({{2, 4}, 3}).end == SearchEnd::QueueEmpty &&
           search(classic, SearchOptions{.maxStates = 2}).end == SearchEnd::TooManyStates;
}

bool boardsMove() {
    using namespace slide;
    static_assert(judgeSide == 5 && maxCells == 25 && blankTile == ' ' && allMoves.size() == 4);
    static_assert(letterOf(opposite(Move::Above)) == 'B' && moveOf('B') == Move::Below);
    static_assert(neighbour(Cell{4}, Move::Left, 3) == 3);
    const Board start = *Board::fromCells("ABCDEF GH");
    Board board = start;
    const Replay replay(start, "RRR");
    return board.play(movesThatPush(board, 7)) == 1 && board == moved(start, Move::Right) &&
           board.side() == 3 && board.cellCount() == 9 && board.blank() == 7 && board.at(0) == 'A' &&
           board.row(2) == "G H" && atJudgeSize(board).side() == judgeSide && replay.start() == start &&
           replay.letters() == "RRR" && replay.length() == 3 && replay.illegalStep() == 3 &&
           replay.letterAt(1) == 'R' && replay.boardAt(1) == board;
}

} // namespace

int main() {
    const slide::Replay replay(*slide::Board::fromCells("ABCDEF GH"), "RR");
    std::cout << jugs::Plan::solve(classic)->length() << ' ' << operationsOf(search(classic)).size() << " ["
              << replay.finalBoard()->cells() << "]\n";
    return rulesHold() && searchAndPlanAgree() && boardsMove() ? 0 : 1;
}
