#include "core/slide/sorting.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <vector>

namespace pourslide::slide {

namespace {

std::vector<Tile> withoutBlank(const Grid& grid) {
    std::vector<Tile> tiles(grid.tiles().begin(), grid.tiles().end());
    tiles.erase(tiles.begin() + grid.blank());
    return tiles;
}

/// `tiles` go along the path of the goal.
Grid withBlank(Shape shape, std::vector<Tile> tiles, StandardGoal goal) {
    if (goal != StandardGoal::Snail) {
        tiles.insert(goal == StandardGoal::BlankLast ? tiles.end() : tiles.begin(), 0);
        return {shape, tiles};
    }
    constexpr std::array clockwise{Move::Right, Move::Below, Move::Left, Move::Above};
    std::vector<Tile> wound(shape.cellCount());
    Cell cell = 0;
    std::size_t turns = 0;
    for (const Tile tile : tiles) {
        wound[cell] = tile;
        const std::optional<Cell> ahead = neighbour(cell, clockwise[turns % clockwise.size()], shape);
        cell = ahead && wound[*ahead] == 0 ? *ahead
                                           : *neighbour(cell, clockwise[++turns % clockwise.size()], shape);
    }
    return {shape, wound};
}

} // namespace

bool Task::isSolvedBy(std::string_view letters) const {
    Grid board = start;
    return board.play(letters) == letters.size() && board == goal;
}

Grid risingGrid(Shape shape, StandardGoal goal) {
    std::vector<Tile> tiles(shape.cellCount() - 1);
    std::iota(tiles.begin(), tiles.end(), Tile{1});
    return withBlank(shape, std::move(tiles), goal);
}

Task risingTask(const Grid& start, StandardGoal goal) {
    std::vector<Tile> tiles = withoutBlank(start);
    std::ranges::sort(tiles);
    return {start, withBlank(start.shape(), std::move(tiles), goal)};
}

std::optional<StandardGoal> reachableGoalOf(const Grid& start) {
    const auto* goal = std::ranges::find_if(
        standardGoals, [&](StandardGoal each) { return canBeSorted(risingTask(start, each)); });
    return goal != standardGoals.end() ? std::optional(*goal) : std::nullopt;
}

std::optional<Tile> repeatedTile(const Grid& grid) {
    const Grid sorted = risingTask(grid).goal;
    const auto repeated = std::ranges::adjacent_find(sorted.tiles());
    return repeated == sorted.tiles().end() ? std::nullopt : std::optional(*repeated);
}

Grid renumbered(const Grid& grid) {
    std::vector<Tile> tiles;
    for (const Tile tile : grid.tiles()) {
        tiles.push_back(
            static_cast<Tile>(std::ranges::count_if(grid.tiles(), [&](Tile other) { return other < tile; })));
    }
    return {grid.shape(), tiles};
}

Grid lettered(const Grid& grid) {
    std::vector<Tile> tiles;
    for (const Tile tile : grid.tiles()) {
        tiles.push_back(tile == 0 ? 0 : static_cast<Tile>('A' + tile - 1));
    }
    return {grid.shape(), tiles};
}

Parity parityOf(const Task& task) {
    std::vector<Cell> homes;
    Parity parity;
    for (const Tile tile : withoutBlank(task.start)) {
        const Cell home = task.goal.cellOf(tile);
        parity.inversions +=
            static_cast<int>(std::ranges::count_if(homes, [&](Cell earlier) { return earlier > home; }));
        homes.push_back(home);
    }
    const Shape shape = task.shape();
    parity.blankRows = shape.columns % 2 == 0
                           ? std::abs(shape.rowOf(task.goal.blank()) - shape.rowOf(task.start.blank()))
                           : 0;
    return parity;
}

bool canBeSorted(const Task& task) {
    return parityOf(task).allowsSorting();
}

std::pair<Cell, Cell> swapThatHelps(const Task& task) {
    const Shape shape = task.shape();
    std::vector<Cell> homes;
    for (const Tile tile : task.start.tiles()) {
        homes.push_back(task.goal.cellOf(tile));
    }
    const auto way = [&](Cell from, Cell of) { return manhattanDistance(from, homes[of], shape); };
    // Of two swaps that gain as much, the one of nearer tiles is easier to make.
    std::optional<std::tuple<int, int, Cell, Cell>> best;
    for (Cell one = 0; one < shape.cellCount(); ++one) {
        for (Cell other = one + 1; other < shape.cellCount(); ++other) {
            const std::tuple swap(way(one, one) + way(other, other) - way(one, other) - way(other, one),
                                  -manhattanDistance(one, other, shape), one, other);
            if (one != task.start.blank() && other != task.start.blank() && best < swap) {
                best = swap;
            }
        }
    }
    return {std::get<2>(*best), std::get<3>(*best)};
}

int manhattanDistance(const Task& task) {
    int sum = 0;
    for (Cell cell = 0; cell < task.start.cellCount(); ++cell) {
        sum += cell == task.start.blank()
                   ? 0
                   : manhattanDistance(cell, task.goal.cellOf(task.start.at(cell)), task.shape());
    }
    return sum;
}

Grid scrambled(const Grid& goal, Seed seed) {
    Random random(seed);
    std::vector<Tile> tiles(goal.tiles().begin(), goal.tiles().end());
    do {
        random.shuffle(tiles);
    } while (!canBeSorted({{goal.shape(), tiles}, goal}));
    return {goal.shape(), tiles};
}

Grid scrambled(const Grid& goal, Seed seed, int moves) {
    Random random(seed);
    Grid board = goal;
    for (Move last = Move::Above; moves > 0 || board == goal;) {
        const Move move = allMoves[random.between(0, 3)];
        if ((board == goal || move != opposite(last)) && board.play(std::string(1, letterOf(move))) == 1) {
            last = move;
            --moves;
        }
    }
    return board;
}

} // namespace pourslide::slide
