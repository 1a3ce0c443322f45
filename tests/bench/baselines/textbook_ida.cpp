// IDA* with the Manhattan distance, as a textbook gives it. Reads 4x4 boards, and prints their lengths.

#include <array>
#include <cstdlib>
#include <iostream>

namespace {

constexpr int side = 4;
using Board = std::array<int, std::size_t{side} * side>;

int distance(int tile, int cell) {
    return std::abs((tile - 1) / side - cell / side) + std::abs((tile - 1) % side - cell % side);
}

bool search(Board& board, int blank, int previous, int estimate, int movesLeft) {
    if (estimate == 0 || estimate > movesLeft) {
        return estimate == 0;
    }
    for (const int next : {blank - side, blank + side, blank % side > 0 ? blank - 1 : -1,
                           blank % side < side - 1 ? blank + 1 : -1}) {
        if (next < 0 || next >= side * side || next == previous) {
            continue;
        }
        const int tile = board[next];
        std::swap(board[blank], board[next]);
        if (search(board, next, blank, estimate + distance(tile, blank) - distance(tile, next),
                   movesLeft - 1)) {
            return true;
        }
        std::swap(board[blank], board[next]);
    }
    return false;
}

} // namespace

int main() {
    for (Board board{}; std::cin >> std::ws && !std::cin.eof();) {
        int blank = 0;
        int estimate = 0;
        for (int cell = 0; cell < side * side; ++cell) {
            std::cin >> board[cell];
            blank = board[cell] == 0 ? cell : blank;
            estimate += board[cell] == 0 ? 0 : distance(board[cell], cell);
        }
        int bound = estimate;
        while (!search(board, blank, -1, estimate, bound)) {
            bound += 2;
        }
        std::cout << bound << '\n';
    }
}
