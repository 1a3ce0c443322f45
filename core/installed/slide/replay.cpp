#include "core/installed/slide/replay.h"

#include "core/slide/route.h"

namespace pourslide::slide {

Replay::Replay(const Board& start, std::string letters)
    : m_start(start), m_route(std::make_shared<Route>(*gridOfCells(start.cells()), std::move(letters))) {}

const std::string& Replay::letters() const {
    return m_route->letters();
}

Step Replay::length() const {
    return m_route->length();
}

std::optional<Step> Replay::illegalStep() const {
    return m_route->illegalStep();
}

Board Replay::boardAt(Step step) const {
    return *Board::fromCells(cellsOf(m_route->boardAt(step)));
}

std::optional<Board> Replay::finalBoard() const {
    return illegalStep() ? std::nullopt : std::optional(boardAt(length()));
}

} // namespace pourslide::slide
