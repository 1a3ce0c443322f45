#include "tests/bench/inputs.h"

#include "core/problems/slide/uva227_format.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace pourslide::bench {

QByteArray coprimeJugCases(int count) {
    std::mt19937 random(571);
    QByteArray text;
    while (count > 0) {
        const auto first = 1 + random() % 1000;
        const auto second = 1 + random() % 1000;
        const auto [a, b] = std::minmax(first, second);
        if (std::gcd(a, b) == 1) {
            text += QByteArray::number(a) + ' ' + QByteArray::number(b) + ' ' +
                    QByteArray::number(1 + random() % b) + '\n';
            --count;
        }
    }
    return text;
}

QByteArray boardCases(int count, int moves) {
    std::mt19937 random(227);
    std::string text;
    std::string cells = "ABCDEFGHIJKLMNOPQRSTUVWX ";
    for (int item = 0; item < count; ++item) {
        std::ranges::shuffle(cells, random);
        const slide::Grid board = *slide::gridOfCells(cells);
        std::string letters;
        for (int blank = board.blank(), made = 0; made < moves;) {
            const slide::Move move = slide::allMoves[random() % 4];
            if (const auto next = slide::neighbour(blank, move, board.shape())) {
                blank = *next;
                letters += letterOf(move);
                letters += ++made % 80 == 0 ? "\n" : "";
            }
        }
        text += uva227_format::inputCase(board, letters);
    }
    return QByteArray::fromStdString(text + "Z\n");
}

} // namespace pourslide::bench
