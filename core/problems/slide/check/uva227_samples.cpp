#include "core/problems/slide/check/uva227_samples.h"

#include "core/input/input.h"
#include "core/problems/slide/check/board_mistakes.h"
#include "core/problems/slide/uva227_format.h"

#include <algorithm>

namespace pourslide {
namespace {

using slide::Cell;
using slide::Grid;

/// No Z: many accepted programs take a board that starts with one for the end, so the judge has none.
constexpr std::string_view tileLetters = "ABCDEFGHIJKLMNOPQRSTUVWX";
constexpr Cell middle = slide::maxCells / 2;

Grid boardOf(std::string cells, Cell blank) {
    return *slide::gridOfCells(cells.insert(blank, 1, slide::blankTile));
}

/// Appends legal moves to `letters`, which `board` then has made.
void wander(Grid& board, std::string& letters, int count, Random& random) {
    while (count > 0) {
        const char letter = letterOf(slide::allMoves[random.between(0, 3)]);
        if (board.play({&letter, 1}) == 1) {
            letters += letter;
            --count;
        }
    }
}

/// Appends moves up to an edge, and if `overIt`, one more.
void runToEdge(Grid& board, std::string& letters, slide::Move move, bool overIt) {
    const std::size_t legal = board.play(std::string(slide::judgeSide, letterOf(move)));
    letters.append(legal + (overIt ? 1 : 0), letterOf(move));
}

} // namespace

std::string generateUva227Case(Random& random, int turn) {
    constexpr std::array trapCells{0, 4, 20, 24, 9, 10, 19}; // The corners, and the ends of rows.
    std::string cells(tileLetters);
    random.shuffle(cells);
    const Grid start = boardOf(cells, turn % 2 == 0 ? trapCells[turn / 2 % trapCells.size()]
                                                    : random.between(0, slide::maxCells - 1));
    const int kind = turn % 9;
    Grid board = start;
    std::string letters;
    wander(board, letters,
           kind == 2   ? 0
           : kind == 8 ? random.between(60, mostUsualMoves)
                       : random.between(2, 14),
           random);
    if (kind == 3 || kind == 6) {
        runToEdge(board, letters, slide::allMoves[random.between(0, 3)], true);
        wander(board, letters, kind == 3 ? random.between(1, 8) : 0, random);
    } else if (kind == 4) {
        runToEdge(board, letters, slide::Move::Right, false);
    }
    const bool isBroken = kind == 1 || kind == 8 || (kind == 3 && random.between(0, 1) == 0);
    const int width = kind == 8 ? 30 : random.between(1, 6);
    for (auto at = static_cast<int>(letters.size() - 1) / width * width; isBroken && at > 0; at -= width) {
        letters.insert(at, 1, '\n');
    }
    return uva227_format::inputCase(start, kind == 7 ? letters + '\n' : letters);
}

std::string generateLongUva227Case(Random& random, int moves) {
    constexpr int lineLength = 70;
    const Grid start = boardOf(std::string(tileLetters), middle);
    const bool isWrapped = random.between(0, 2) == 0;
    Grid board = start;
    std::string letters;
    for (int done = 0; done < moves; done += lineLength) {
        letters += isWrapped && done > 0 ? "\n" : "";
        wander(board, letters, std::min(lineLength, moves - done), random);
    }
    return uva227_format::inputCase(start, letters);
}

std::vector<Experiment> uva227Experiments(const Input& input) {
    const auto caseOf = [](Cell blank, std::string_view moves) {
        return uva227_format::inputCase(boardOf(std::string(tileLetters), blank), moves);
    };
    // A program that inverts its flag also refuses a case with no moves, but prints a board for an illegal
    // one.
    std::vector<Experiment> experiments{
        {mistakes::zeroTakenForMove, {caseOf(middle, "")}, {caseOf(middle, "AAAAA")}, true}};
    bool hasBlankFirst = false;
    input.forEach(
        [&](const Case& item) { hasBlankFirst |= item.as<Uva227Case>()->route->start().blank() == 0; });
    if (hasBlankFirst) { // The spaces may be skipped as the case before it ends.
        experiments.push_back(
            {mistakes::firstBlankSkipped,
             {caseOf(middle, "AB"), caseOf(0, "")},
             {caseOf(middle, "AB"), caseOf(1, ""), caseOf(1, "L")},
             false,
             R"re(cin\s*>>|scanf\s*\(\s*"(\s|%s|[^"]*(\s|\\n)")|\.next\(\)|\.(l?strip|trim)\(\))re"});
    }
    return experiments;
}

std::vector<std::string> simplerUva227Cases(const Uva227Case& item, const Source& source) {
    const Grid& start = item.route->start();
    const std::string moves(source.plain(item.moves));
    const Grid plain = boardOf(std::string(tileLetters), start.blank());
    const Grid centred = boardOf(std::string(tileLetters), middle);
    std::vector<std::string> texts;
    const auto offer = [&](const Grid& board, std::string_view letters) {
        // Moves start on the line after the board.
        letters.remove_prefix(std::min(letters.find_first_not_of('\n'), letters.size()));
        const auto sizeOf = [&](const Grid& of, std::string_view text) {
            return std::tuple(text.size(), of != centred,
                              of != boardOf(std::string(tileLetters), of.blank()));
        };
        if (sizeOf(board, letters) < sizeOf(start, moves)) {
            texts.push_back(uva227_format::inputCase(board, letters));
        }
    };
    offer(centred, "");
    offer(plain, "");
    for (std::size_t cut = moves.size(); cut > 0; cut = cut > 3 ? cut / 2 : cut - 1) {
        // Dropping the first moves keeps the meaning of the rest if the board has made them.
        std::string head = moves.substr(0, cut);
        std::erase(head, '\n');
        if (Grid board = start; board.play(head) == head.size()) {
            offer(board, moves.substr(cut));
        }
        for (std::size_t end = moves.size(); end >= cut; end -= cut > 2 ? cut : 1) {
            offer(start, std::string(moves).erase(end - cut, cut));
            if (moves.size() > mostUsualMoves && moves.size() > 8 * cut) {
                break; // A long case fails by its length, and each try is a run of the program.
            }
        }
    }
    offer(centred, moves);
    offer(plain, moves);
    return texts;
}

} // namespace pourslide
