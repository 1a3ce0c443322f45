#pragma once

#include "core/slide/sorting.h"

namespace pourslide::slide {

/// A task mirrored and transposed so that as many tasks as possible share their tables: it is no taller than
/// wide, and its goal's blank is as near the lower right corner as can be. Each tile is its goal cell plus
/// one.
class TurnedTask {
public:
    explicit TurnedTask(const Task& original);

    [[nodiscard]] const Task& task() const { return m_task; }

    /// Both take legal move letters.
    [[nodiscard]] std::string fromOriginal(std::string letters) const;
    [[nodiscard]] std::string toOriginal(std::string letters) const;

private:
    Task m_task;
    std::array<Move, allMoves.size()> m_moves = allMoves; ///< What each move of the original has become.
};

} // namespace pourslide::slide
