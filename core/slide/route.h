#pragma once

#include "core/slide/grid.h"
#include "core/slide/replay.h"

#include <memory>

namespace pourslide::slide {

/// A board and the move letters to play on it, with random access to every step. Play ends at the first
/// illegal move, which is the last step and changes nothing.
class Route {
public:
    virtual ~Route() = default;

    /// Every letter, also those after an illegal move.
    [[nodiscard]] virtual const std::string& letters() const = 0;
    [[nodiscard]] virtual std::optional<Step> illegalStep() const = 0;

    /// The board after `step` steps; the last board for any step past the end.
    [[nodiscard]] virtual Grid boardAt(Step step) const = 0;

    [[nodiscard]] Grid start() const { return boardAt(0); }
    [[nodiscard]] Step length() const { return illegalStep().value_or(std::ssize(letters())); }
    [[nodiscard]] char letterAt(Step step) const { return letters()[step - 1]; }
};

/// Any letters on any board.
class Walk final : public Route {
public:
    Walk(const Grid& start, std::string letters);

    [[nodiscard]] const std::string& letters() const override { return m_letters; }
    [[nodiscard]] std::optional<Step> illegalStep() const override;
    [[nodiscard]] Grid boardAt(Step step) const override;

private:
    std::string m_letters;
    Step m_legal = 0;
    std::vector<Grid> m_checkpoints;
};

/// The judge's fast replay, which may have millions of moves, as a route.
class ReplayRoute final : public Route {
public:
    explicit ReplayRoute(std::shared_ptr<const Replay> replay) : m_replay(std::move(replay)) {}

    [[nodiscard]] const std::string& letters() const override { return m_replay->letters(); }
    [[nodiscard]] std::optional<Step> illegalStep() const override { return m_replay->illegalStep(); }
    [[nodiscard]] Grid boardAt(Step step) const override { return Grid(m_replay->boardAt(step)); }

private:
    std::shared_ptr<const Replay> m_replay;
};

} // namespace pourslide::slide
