#include "core/slide/solver/partition.h"

#include <algorithm>
#include <bit>

namespace pourslide::slide {
namespace {

constexpr int transposition = 4;

/// Each letter is a group, drawn on the sorted board. The 4x4 and the small 5x5 partition are the best of a
/// dozen or two, on generated boards. Empty for a set that has none drawn.
std::string_view drawingOf(TableSet set) {
    if (set == largeSet5x5) { // Korf and Felner's.
        return "aaabb"
               "aaabb"
               "ccdbb"
               "ccddd"
               "ccdd ";
    }
    if (set == largeSet4x4) {
        return "aaaa"
               "aaaa"
               "bbbb"
               "bbb ";
    }
    if (set == usualSet({5, 5})) {
        return "aaabb"
               "aaebb"
               "cceeb"
               "ccddd"
               "cedd ";
    }
    if (set == usualSet({4, 4})) {
        return "aaab"
               "aaab"
               "ccbb"
               "cbb ";
    }
    return set == usualSet({3, 3}) ? "aab"
                                     "aab"
                                     "bb "
                                   : "";
}

/// Bits 0 and 1 mirror the rows and the columns. Only a square can be transposed.
Cell turnedBy(int symmetry, Cell cell, Shape shape) {
    const int row = (symmetry & 1) != 0 ? shape.rows - 1 - shape.rowOf(cell) : shape.rowOf(cell);
    const int column = (symmetry & 2) != 0 ? shape.columns - 1 - shape.columnOf(cell) : shape.columnOf(cell);
    return (symmetry & transposition) != 0 ? column * shape.columns + row : row * shape.columns + column;
}

CellMask turnedMask(int symmetry, CellMask mask, Shape shape) {
    CellMask turned = 0;
    for (const Cell cell : cellsOf(mask)) {
        turned |= maskOf(turnedBy(symmetry, cell, shape));
    }
    return turned;
}

std::vector<CellMask> drawnGroups(TableSet set, bool isTransposed) {
    const std::string_view drawing = drawingOf(set);
    std::vector<CellMask> groups;
    for (Cell cell = 0; cell < set.blank; ++cell) {
        const std::size_t group = drawing[cell] - 'a';
        groups.resize(std::max(groups.size(), group + 1));
        groups[group] |= maskOf(turnedBy(isTransposed ? transposition : 0, cell, set.shape));
    }
    return groups;
}

/// Cuts a snake through bands of two rows, or of two columns, into groups. So each is a compact block.
std::vector<CellMask> bandedGroups(TableSet set, bool isTransposed) {
    const Shape shape = set.shape;
    const int size = shape.cellCount() <= 9 ? 4 : shape.cellCount() <= 16 ? 6 : 5;
    const int across = isTransposed ? shape.columns : shape.rows;
    const int along = isTransposed ? shape.rows : shape.columns;
    std::vector<CellMask> groups{0};
    for (int band = 0; band < across; band += 2) {
        for (int step = 0; step < along; ++step) {
            const int place = band % 4 == 0 ? step : along - 1 - step;
            for (int line = band; line < std::min(band + 2, across); ++line) {
                const Cell cell = isTransposed ? place * shape.columns + line : line * shape.columns + place;
                if (cell == set.blank) {
                    continue;
                }
                if (std::popcount(groups.back()) == size) {
                    groups.push_back(0);
                }
                groups.back() |= maskOf(cell);
            }
        }
    }
    return groups;
}

TileGroup tileGroupOf(CellMask tiles, TableSet set) {
    const Shape shape = set.shape;
    const std::vector<CellMask> regions = regionsAround(tiles, shape);
    const CellMask region =
        *std::ranges::find_if(regions, [&](CellMask cells) { return (cells & maskOf(set.blank)) != 0; });
    TileGroup best;
    for (int symmetry = 0; symmetry < (shape.isSquare() ? 2 * transposition : transposition); ++symmetry) {
        TileGroup view{tiles,
                       {shape, turnedMask(symmetry, tiles, shape), turnedMask(symmetry, region, shape)}};
        for (Cell cell = 0; cell < shape.cellCount(); ++cell) {
            view.turned[cell] = turnedBy(symmetry, cell, shape);
        }
        best = symmetry == 0 || view.pattern < best.pattern ? view : best;
    }
    return best;
}

} // namespace

std::vector<TileGroup> tileGroupsOf(TableSet set) {
    std::vector<TileGroup> views;
    for (const bool isTransposed : {false, true}) {
        for (const CellMask tiles :
             drawingOf(set).empty() ? bandedGroups(set, isTransposed) : drawnGroups(set, isTransposed)) {
            views.push_back(tileGroupOf(tiles, set));
        }
    }
    return views;
}

std::vector<Pattern> patternsOf(TableSet set) {
    std::vector<Pattern> patterns;
    for (const TileGroup& view : tileGroupsOf(set)) {
        if (std::ranges::count(patterns, view.pattern) == 0) {
            patterns.push_back(view.pattern);
        }
    }
    return patterns;
}

} // namespace pourslide::slide
