#include "sorting.h"

#include <algorithm>
#include <string>

namespace pourslide::slide {
namespace {

std::string tilesOf(const Board& board) {
    return std::string(board.cells()).erase(board.blank(), 1);
}

} // namespace

std::optional<char> repeatedTile(const Board& board) {
    std::string tiles = tilesOf(board);
    std::ranges::sort(tiles);
    const auto repeated = std::ranges::adjacent_find(tiles);
    return repeated == tiles.end() ? std::nullopt : std::optional(*repeated);
}

bool isSorted(const Board& board) {
    return board.blank() == board.cellCount() - 1 && std::ranges::is_sorted(tilesOf(board));
}

Board sortedBoard(int side) {
    return *Board::fromCells(std::string("ABCDEFGHIJKLMNOPQRSTUVWX").substr(0, side * side - 1) + blankTile);
}

Board relabelled(const Board& board) {
    const std::string tiles = tilesOf(board);
    std::string cells(board.cells());
    for (char& cell : cells) {
        if (cell != blankTile) {
            cell =
                static_cast<char>('A' + std::ranges::count_if(tiles, [&](char tile) { return tile < cell; }));
        }
    }
    return *Board::fromCells(cells);
}

Parity parityOf(const Board& board) {
    const std::string tiles = tilesOf(board);
    Parity parity;
    for (auto tile = tiles.begin(); tile != tiles.end(); ++tile) {
        parity.inversions +=
            static_cast<int>(std::count_if(tile, tiles.end(), [&](char later) { return later < *tile; }));
    }
    parity.blankRows = board.side() % 2 == 0 ? board.side() - 1 - board.blank() / board.side() : 0;
    return parity;
}

bool canBeSorted(const Board& board) {
    return !repeatedTile(board) && parityOf(board).allowsSorting();
}

Board scrambledBoard(int side, Seed seed) {
    Random random(seed);
    std::string cells(sortedBoard(side).cells());
    do {
        random.shuffle(cells);
    } while (!parityOf(*Board::fromCells(cells)).allowsSorting());
    return *Board::fromCells(cells);
}

} // namespace pourslide::slide
