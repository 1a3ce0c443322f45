#pragma once

#include "core/random.h"
#include "core/slide/grid.h"

namespace pourslide::slide {

/// A board to sort. Both have the same shape and the same tiles, none of them twice.
struct Task {
    Grid start;
    Grid goal;

    [[nodiscard]] Shape shape() const { return start.shape(); }
    [[nodiscard]] bool isSolvedBy(std::string_view letters) const;

    bool operator==(const Task&) const = default;
};

/// The goals that have a name. In each, the tiles rise along a path through the cells.
enum class StandardGoal : std::uint8_t {
    BlankLast,
    BlankFirst,
    Snail ///< The path winds inward clockwise from the top left, and the blank is last.
};
inline constexpr std::array standardGoals{StandardGoal::BlankLast, StandardGoal::BlankFirst,
                                          StandardGoal::Snail};

/// What `--goal` calls it.
[[nodiscard]] constexpr const char* nameOf(StandardGoal goal) {
    return std::array{"last", "first", "snail"}[static_cast<std::size_t>(goal)];
}

/// The tiles from 1 in order.
[[nodiscard]] Grid risingGrid(Shape shape, StandardGoal goal = StandardGoal::BlankLast);

/// The task of putting the board's own tiles in rising order.
[[nodiscard]] Task risingTask(const Grid& start, StandardGoal goal = StandardGoal::BlankLast);

/// The first standard goal that `start` can reach, if there is one.
[[nodiscard]] std::optional<StandardGoal> reachableGoalOf(const Grid& start);

/// A tile that stands on the board more than once. Such a board has no one sorted order.
[[nodiscard]] std::optional<Tile> repeatedTile(const Grid& grid);

/// The same board with its tiles numbered from 1, in their order.
[[nodiscard]] Grid renumbered(const Grid& grid);

/// The most cells that the alphabet is enough for.
inline constexpr int mostLettered = 27;

/// A board of numbers with A for 1, B for 2, and so on.
[[nodiscard]] Grid lettered(const Grid& grid);

/// What no move can change. A move along a row keeps the order of the tiles. A move along a column takes one
/// tile past columns - 1 others: an even number at an odd width, and at an even width an odd number, but then
/// the blank changes its row too.
struct Parity {
    int inversions = 0; ///< Pairs of tiles that stand in the other order in the goal, reading row by row.
    int blankRows =
        0; ///< How far the blank is from its goal's row; 0 at an odd width, where it does not count.

    [[nodiscard]] bool allowsSorting() const { return (inversions + blankRows) % 2 == 0; }
};

[[nodiscard]] Parity parityOf(const Task& task);
[[nodiscard]] bool canBeSorted(const Task& task);

/// The cells of two tiles whose swap changes the parity. Any two would; these bring the start nearest its
/// goal.
[[nodiscard]] std::pair<Cell, Cell> swapThatHelps(const Task& task);

/// The moves of all the tiles if none were in another's way: a lower bound.
[[nodiscard]] int manhattanDistance(const Task& task);

/// Every board from which `goal` can be reached is equally likely.
[[nodiscard]] Grid scrambled(const Grid& goal, Seed seed);
/// After `moves` random moves, of which none takes back the last, or a few more if those end on the goal.
[[nodiscard]] Grid scrambled(const Grid& goal, Seed seed, int moves);

} // namespace pourslide::slide
