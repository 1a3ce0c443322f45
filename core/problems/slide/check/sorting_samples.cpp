#include "core/problems/slide/check/sorting_samples.h"

#include "core/problems/slide/sorting_answer.h"

#include <algorithm>

namespace pourslide {

namespace {

using slide::Grid;
using slide::Shape;
using slide::Task;

/// No move takes back the one before.
Grid wandered(Grid board, int moves, Random& random) {
    for (std::optional<slide::Move> last; moves > 0;) {
        const slide::Move move = slide::allMoves[random.between(0, 3)];
        if (last != opposite(move) && board.play(std::string(1, letterOf(move))) == 1) {
            last = move;
            --moves;
        }
    }
    return board;
}

/// With the other parity.
Grid withTwoSwapped(Grid board) {
    const slide::Cell last = board.cellCount() - 1;
    if (board.blank() >= last - 1) {
        board.swap(board.blank() == last ? last - 1 : last, last - 2);
    } else {
        board.swap(last, last - 1);
    }
    return board;
}

Grid anyGoal(Random& random) {
    constexpr std::array shapes{Shape{2, 2}, Shape{2, 3}, Shape{3, 2}, Shape{3, 3},
                                Shape{3, 3}, Shape{2, 4}, Shape{4, 3}, Shape{4, 4}};
    const Shape shape = shapes[random.between(0, static_cast<int>(shapes.size()) - 1)];
    const int kind = random.between(0, 3);
    const Grid rising =
        risingGrid(shape, kind == 0 ? slide::StandardGoal::BlankFirst : slide::StandardGoal::BlankLast);
    return kind == 1 && shape.cellCount() <= 9 ? scrambled(rising, Seed{random.next()}) : rising;
}

} // namespace

Task generateTask(const SortingJudge& judge, Random& random, int turn) {
    const Grid goal = judge.rules.shape ? judge.rules.goalFor(*judge.rules.shape) : anyGoal(random);
    // A plain search gets through any board of nine cells, but only through the easy ones of a larger size.
    const int farthest = judge.hardestBoard.value_or(30);
    const auto any = [&] {
        return goal.cellCount() <= 9 ? scrambled(goal, Seed{random.next()})
                                     : wandered(goal, random.between(farthest / 2, farthest), random);
    };
    switch (turn % 10) {
    case 2:
    case 7: return {judge.givesOnlySolvable ? any() : withTwoSwapped(any()), goal};
    case 3: return {wandered(goal, 1, random), goal};
    case 5: return {wandered(goal, random.between(2, 9), random), goal};
    case 6: return {goal, goal};
    case 8: return {goal.cellCount() <= 9 ? any() : wandered(goal, farthest, random), goal};
    case 9:
        return {judge.givesOnlySolvable ? wandered(goal, 2, random)
                                        : withTwoSwapped(wandered(goal, random.between(0, 3), random)),
                goal};
    default: return {any(), goal};
    }
}

std::vector<Task> simplerTasks(const SortingJudge& judge, const Task& task) {
    const bool isSolvable = canBeSorted(task);
    const Task solvable{isSolvable ? task.start : withTwoSwapped(task.start), task.goal};
    Progress unwatched;
    const std::string letters = workOutSorting(judge, solvable, {}, unwatched)->solution()->letters;
    const auto length = std::ssize(letters);

    // A fault rarely survives a change to its board, so all that are next to the goal are tried outright.
    std::vector<Grid> boards{task.goal};
    for (const std::string_view away :
         {"A", "L", "B", "R", "AA", "LL", "AL", "LA", "AR", "BL", "BR", "LB", "RA", "RB"}) {
        if (Grid board = task.goal; std::ssize(away) < length && board.play(away) == away.size()) {
            boards.push_back(board);
        }
    }
    const slide::Route way(solvable.start, letters);
    for (Step left = 1; left < length; left += left < 8 ? 1 : std::max<Step>(1, (length - left) / 2)) {
        boards.push_back(way.boardAt(length - left));
    }
    std::vector<Task> tasks;
    for (const Grid& board : length > 0 ? boards : std::vector<Grid>()) {
        tasks.push_back({isSolvable ? board : withTwoSwapped(board), task.goal});
    }
    return tasks;
}

} // namespace pourslide
