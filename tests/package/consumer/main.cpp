#include <pourslide/jugs/plan.h>
#include <pourslide/jugs/search.h>
#include <pourslide/slide/replay.h>

#include <iostream>

int main() {
    using namespace pourslide;
    const jugs::Puzzle puzzle{.capacity = {3, 5}, .target = 4};
    const slide::Replay replay(*slide::Board::fromCells("ABCDEF GH"), "RR");
    std::cout << jugs::Plan::solve(puzzle)->length() << ' ' << operationsOf(search(puzzle)).size() << " ["
              << replay.finalBoard()->cells() << "]\n";
}
