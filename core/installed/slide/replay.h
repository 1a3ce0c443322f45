#pragma once

#include "core/installed/slide/board.h"
#include "core/step.h"

#include <memory>
#include <string>
#include <vector>

namespace pourslide::slide {

class Route;

/// A board and the move letters to play on it, with random access to every step.
/// Play ends at the first illegal move: one that leaves the board, or a letter that is no move.
class Replay {
public:
    Replay(const Board& start, std::string letters);

    [[nodiscard]] const Board& start() const { return m_start; }
    /// Every letter, also those after an illegal move.
    [[nodiscard]] const std::string& letters() const;

    /// The number of steps. An illegal move is the last one, and changes nothing.
    [[nodiscard]] Step length() const;
    [[nodiscard]] std::optional<Step> illegalStep() const;
    /// The letter of a step from 1 to `length()`.
    [[nodiscard]] char letterAt(Step step) const { return letters()[step - 1]; }
    /// The board after `step` steps; the last board for any step past the end.
    [[nodiscard]] Board boardAt(Step step) const;
    /// The board after all the moves, or nothing if one is illegal.
    [[nodiscard]] std::optional<Board> finalBoard() const;

private:
    Board m_start;
    std::shared_ptr<const Route> m_route;
};

} // namespace pourslide::slide
