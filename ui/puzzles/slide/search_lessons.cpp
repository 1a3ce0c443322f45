#include "ui/puzzles/slide/search_lessons.h"

#include "core/text/tr.h"

namespace pourslide {

std::vector<Example> searchLessons() {
    using search::Algorithm;

    const search::Method astar{Algorithm::AStar};
    const auto weighted = [](search::Decimal weight) {
        return search::Method{Algorithm::AStar, "manhattan", weight};
    };
    return {
        {"textbook-board",
         QT_TRANSLATE_NOOP("pourslide::Tr", "Depth-first finds a way, but not a short one"),
         Tr::tr(
             "Depth-first search takes 77,228 moves where 26 do. Press Space to start the race, or End for its result."),
         {},
         SearchPlan{.methods = {{Algorithm::BreadthFirst}, {Algorithm::DepthFirst}}}},
        {"textbook-board",
         QT_TRANSLATE_NOOP("pourslide::Tr", "Greedy is quick and wrong"),
         Tr::tr(
             "Greedy dives for a small h and is done after 405 expansions, with 56 moves. A* sweeps one f after another, and finds the 26."),
         {},
         SearchPlan{.methods = {{Algorithm::Greedy}, astar}, .picture = PictureKind::Costs}},
        {"textbook-board",
         QT_TRANSLATE_NOOP("pourslide::Tr", "A better heuristic expands fewer states"),
         Tr::tr(
             "Both answers are optimal, but Manhattan distance expands 21 times fewer states than counting misplaced tiles."),
         {},
         SearchPlan{.methods = {{Algorithm::AStar, "misplaced"}, astar}}},
        {"weights",
         QT_TRANSLATE_NOOP("pourslide::Tr", "A weight trades length for speed"),
         Tr::tr(
             "A* with g + w·h trusts its estimate more as w grows. Its answer is then at most w times the shortest."),
         {},
         SearchPlan{.methods = {astar, weighted({1, 500}), weighted({2}), weighted({5})}}},
        {"unreachable",
         QT_TRANSLATE_NOOP("pourslide::Tr", "Half of all boards can't be reached"),
         Tr::tr(
             "There are 362,880 boards. This search meets 181,440 of them, depth by depth, and the goal is among the others."),
         {},
         SearchPlan{.picture = PictureKind::Outline, .grain = search::Grain::Layer}},
    };
}

} // namespace pourslide
