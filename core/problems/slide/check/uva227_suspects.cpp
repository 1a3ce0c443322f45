#include "core/problems/slide/check/uva227_suspects.h"

#include "core/problems/slide/check/board_mistakes.h"
#include "core/problems/slide/read/uva227_lines.h"

namespace pourslide {
namespace {

/// Answers the cases of an input in turn, as one kind of faulty program would. It may remember earlier ones.
using Imitation = std::function<Uva227Result(const Uva227Case&)>;

Uva227Result played(slide::Grid board, std::string_view letters) {
    return board.play(letters) == letters.size() ? Uva227Result(cellsOf(board)) : std::nullopt;
}

/// `meanings` says what A, B, L and R are taken for.
Imitation misreading(std::string_view meanings) {
    return [meanings](const Uva227Case& item) {
        std::string letters = item.route->letters();
        for (char& letter : letters) {
            const auto move = slide::moveOf(letter);
            letter = move ? meanings[static_cast<std::size_t>(*move)] : letter;
        }
        return played(item.route->start(), letters);
    };
}

/// Passes over illegal moves. If it `mindsTheLast`, each move overwrites its flag.
Imitation skipping(bool mindsTheLast) {
    return [mindsTheLast](const Uva227Case& item) {
        slide::Grid board = item.route->start();
        bool isLastLegal = true;
        for (const char& letter : item.route->letters()) {
            isLastLegal = board.play({&letter, 1}) == 1;
        }
        return mindsTheLast && !isLastLegal ? std::nullopt : Uva227Result(cellsOf(board));
    };
}

Uva227Result stoppingSilently(const Uva227Case& item) {
    return Uva227Result(cellsOf(item.route->boardAt(item.route->length())));
}

Imitation readingOneLine(const Source& source) {
    return [&source](const Uva227Case& item) {
        const std::string_view moves = source.plain(item.moves);
        const auto count = std::ranges::count_if(moves.substr(0, moves.find('\n')),
                                                 std::not_fn(uva227_lines::isMoveSeparator));
        return played(item.route->start(), std::string_view(item.route->letters()).substr(0, count));
    };
}

/// As the last branch of a chain of ifs would.
Imitation playingZeroAs(char letter) {
    return [letter](const Uva227Case& item) {
        return played(item.route->start(), item.route->letters() + letter);
    };
}

Uva227Result refusingZero(const Uva227Case& /*item*/) {
    return std::nullopt;
}

Imitation keepingTheFlag() {
    return [failed = false](const Uva227Case& item) mutable {
        failed |= item.route->illegalStep().has_value();
        return failed ? std::nullopt : resultOf(*item.route);
    };
}

Imitation keepingTheMoves() {
    return [letters = std::string()](const Uva227Case& item) mutable {
        return played(item.route->start(), letters += item.route->letters());
    };
}

class Suspect {
public:
    /// What is enough to name the mistake. Any number of faults say "no final configuration", so that alone
    /// is
    /// usually weak evidence.
    enum class Proof { AWrongBoard, AnyWrongAnswer, ACaseWithoutMoves, SeveralCases };

    Suspect(Mistake mistake, Imitation imitate, Proof proof = Proof::AWrongBoard)
        : m_mistake(mistake), m_imitate(std::move(imitate)), m_proof(proof) {}

    void weigh(const Uva227Case& item, const GivenResult& given) {
        if (m_isRefuted || m_restIsNoise) {
            return;
        }
        const Uva227Result imitated = m_imitate(item);
        if (!given.result()) {
            return;
        }
        m_isRefuted = imitated != *given.result();
        if (imitated != resultOf(*item.route)) {
            const bool isEnough = m_proof == Proof::AnyWrongAnswer ||
                                  (m_proof == Proof::AWrongBoard && imitated) ||
                                  (m_proof == Proof::ACaseWithoutMoves && item.route->letters().empty());
            m_evidence += isEnough ? enoughEvidence : m_proof == Proof::ACaseWithoutMoves ? 0 : 1;
            // Such a program takes the other lines for the next board.
            m_restIsNoise = m_mistake == mistakes::firstLineOnly;
        }
    }

    [[nodiscard]] Mistake mistake() const { return m_mistake; }
    [[nodiscard]] bool isBorneOut() const { return !m_isRefuted && m_evidence >= enoughEvidence; }

private:
    static constexpr int enoughEvidence = 3;

    Mistake m_mistake;
    Imitation m_imitate;
    Proof m_proof;
    int m_evidence = 0;
    bool m_isRefuted = false;
    bool m_restIsNoise = false;
};

} // namespace

Uva227Result resultOf(const slide::Route& route) {
    const auto board = route.finalBoard();
    return board ? Uva227Result(cellsOf(*board)) : std::nullopt;
}

Mistakes uva227Mistakes(const Input& input, const std::vector<GivenResult>& given, Progress& progress) {
    std::array<Suspect, 14> suspects{
        {{mistakes::aboveBelowSwapped, misreading("BALR")},
         {mistakes::leftRightSwapped, misreading("ABRL")},
         {mistakes::movesReversed, misreading("BARL")},
         {mistakes::firstLineOnly, readingOneLine(input.source())},
         {mistakes::illegalSkipped, skipping(false)},
         {mistakes::illegalForgotten, skipping(true)},
         {mistakes::illegalForgotten, stoppingSilently},
         {mistakes::stateLeftOver, keepingTheFlag(), Suspect::Proof::AnyWrongAnswer},
         {mistakes::zeroTakenForMove, refusingZero, Suspect::Proof::ACaseWithoutMoves},
         {mistakes::zeroTakenForMove, playingZeroAs('A'), Suspect::Proof::SeveralCases},
         {mistakes::zeroTakenForMove, playingZeroAs('B'), Suspect::Proof::SeveralCases},
         {mistakes::zeroTakenForMove, playingZeroAs('L'), Suspect::Proof::SeveralCases},
         {mistakes::zeroTakenForMove, playingZeroAs('R'), Suspect::Proof::SeveralCases},
         {mistakes::stateLeftOver, keepingTheMoves()}}};
    input.forEach([&, result = given.begin()](const Case& item) mutable {
        progress.throwIfCancelled();
        for (Suspect& suspect : suspects) {
            suspect.weigh(*item.as<Uva227Case>(), *result);
        }
        ++result;
    });
    Mistakes borneOut;
    for (const Suspect& suspect : suspects) {
        if (suspect.isBorneOut()) {
            borneOut.insert(suspect.mistake());
        }
    }
    return borneOut;
}

} // namespace pourslide
