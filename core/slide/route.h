#pragma once

#include "core/slide/grid.h"
#include "core/step.h"

#include <vector>

namespace pourslide::slide {

/// A board and the move letters to play on it, with random access to every step. Play ends at the first
/// illegal move, which is the last step and changes nothing.
class Route {
public:
    Route(const Grid& start, std::string letters);

    [[nodiscard]] const Grid& start() const { return m_start; }

    /// Every letter, also those after an illegal move.
    [[nodiscard]] const std::string& letters() const { return m_letters; }
    [[nodiscard]] char letterAt(Step step) const { return m_letters[step - 1]; }

    [[nodiscard]] std::optional<Step> illegalStep() const;
    [[nodiscard]] Step length() const { return illegalStep().value_or(m_legal); }

    /// The board after `step` steps, or the last board for any step past the end.
    [[nodiscard]] Grid boardAt(Step step) const;

    /// The board after all the moves, or nothing if one of them is illegal.
    [[nodiscard]] std::optional<Grid> finalBoard() const;

private:
    Grid m_start;
    Grid m_last;
    Step m_legal = 0; ///< The number of moves that can be made.
    std::string m_letters;
    std::vector<Grid> m_checkpoints; ///< The board after each full stride of moves.
};

} // namespace pourslide::slide
