#include "core/slide/solver/partition.h"

#include <algorithm>

namespace pourslide::slide {
namespace {

/// Each letter is a group, drawn on the sorted board. In the order of `TableSet`. The 4x4 and the
/// small 5x5 partition are the best of a dozen or two, on generated boards.
constexpr std::array<std::string_view, 4> partitions{"aab"
                                                     "aab"
                                                     "bb ",

                                                     "aaab"
                                                     "aaab"
                                                     "ccbb"
                                                     "cbb ",

                                                     "aaabb"
                                                     "aaebb"
                                                     "cceeb"
                                                     "ccddd"
                                                     "cedd ",

                                                     // Korf and Felner's.
                                                     "aaabb"
                                                     "aaabb"
                                                     "ccdbb"
                                                     "ccddd"
                                                     "ccdd "};

constexpr int symmetries = 8;
constexpr int transposition = 4;

Cell turnedBy(int symmetry, Cell cell, int side) {
    const int row = (symmetry & 1) != 0 ? side - 1 - cell / side : cell / side;
    const int column = (symmetry & 2) != 0 ? side - 1 - cell % side : cell % side;
    return (symmetry & transposition) != 0 ? column * side + row : row * side + column;
}

CellMask turnedMask(int symmetry, CellMask mask, int side) {
    CellMask turned = 0;
    for (const Cell cell : cellsOf(mask)) {
        turned |= maskOf(turnedBy(symmetry, cell, side));
    }
    return turned;
}

View viewOf(CellMask tiles, int side) {
    const std::vector<CellMask> regions = regionsAround(tiles, side);
    const CellMask region = *std::ranges::find_if(
        regions, [&](CellMask cells) { return (cells & maskOf(side * side - 1)) != 0; });
    View best;
    for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
        View view{tiles, {side, turnedMask(symmetry, tiles, side), turnedMask(symmetry, region, side)}};
        for (Cell cell = 0; cell < side * side; ++cell) {
            view.turned[cell] = turnedBy(symmetry, cell, side);
        }
        best = symmetry == 0 || view.pattern < best.pattern ? view : best;
    }
    return best;
}

} // namespace

int sideOf(TableSet set) {
    return set == TableSet::Three ? 3 : set == TableSet::Four ? 4 : judgeSide;
}

TableSet smallSetFor(int side) {
    return side == 3 ? TableSet::Three : side == 4 ? TableSet::Four : TableSet::FiveSmall;
}

std::vector<View> viewsOf(TableSet set) {
    const std::string_view drawing = partitions[static_cast<std::size_t>(set)];
    const int side = sideOf(set);
    std::vector<View> views;
    for (const int symmetry : {0, transposition}) {
        for (char group = 'a'; drawing.find(group) != std::string_view::npos; ++group) {
            CellMask tiles = 0;
            for (Cell cell = 0; cell < side * side; ++cell) {
                tiles |= drawing[cell] == group ? maskOf(cell) : 0;
            }
            views.push_back(viewOf(turnedMask(symmetry, tiles, side), side));
        }
    }
    return views;
}

std::vector<Pattern> patternsOf(TableSet set) {
    std::vector<Pattern> patterns;
    for (const View& view : viewsOf(set)) {
        if (std::ranges::count(patterns, view.pattern) == 0) {
            patterns.push_back(view.pattern);
        }
    }
    return patterns;
}

} // namespace pourslide::slide
