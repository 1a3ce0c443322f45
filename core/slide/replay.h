#pragma once

#include "../step.h"
#include "board.h"

#include <string>
#include <vector>

namespace pourslide::slide {

/// A board and the move letters to play on it, with random access to every step.
/// Play ends at the first illegal move: one that leaves the board, or a letter that is no move.
class Replay {
public:
    Replay(const Board& start, std::string letters);

    [[nodiscard]] const Board& start() const { return m_start; }
    /// Every letter, also those after an illegal move.
    [[nodiscard]] const std::string& letters() const { return m_letters; }

    /// The number of steps. An illegal move is the last one, and changes nothing.
    [[nodiscard]] Step length() const { return illegalStep().value_or(m_legal); }
    [[nodiscard]] std::optional<Step> illegalStep() const;
    /// The letter of a step from 1 to `length()`.
    [[nodiscard]] char letterAt(Step step) const { return m_letters[step - 1]; }
    /// The board after `step` steps; the last board for any step past the end.
    [[nodiscard]] Board boardAt(Step step) const;
    /// The board after all the moves, or nothing if one is illegal.
    [[nodiscard]] std::optional<Board> finalBoard() const;

private:
    Board m_start;
    Board m_last;
    Step m_legal = 0;
    std::string m_letters;
    std::vector<Board> m_checkpoints; ///< The board after each full stride of moves.
};

} // namespace pourslide::slide
