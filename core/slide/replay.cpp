#include "replay.h"

#include <algorithm>

namespace pourslide::slide {
namespace {

/// Moves between checkpoints: a few microseconds to replay, for 3% more memory.
constexpr std::size_t stride = 1024;

} // namespace

Replay::Replay(const Board& start, std::string letters)
    : m_start(start), m_last(start), m_letters(std::move(letters)) {
    while (true) {
        const std::size_t played = m_last.play(std::string_view(m_letters).substr(m_legal, stride));
        m_legal += static_cast<Step>(played);
        if (played < stride) {
            break;
        }
        m_checkpoints.push_back(m_last);
    }
}

std::optional<Step> Replay::illegalStep() const {
    return m_legal < std::ssize(m_letters) ? std::optional(m_legal + 1) : std::nullopt;
}

Board Replay::boardAt(Step step) const {
    const auto moves = static_cast<std::size_t>(std::clamp<Step>(step, 0, m_legal));
    const std::size_t strides = moves / stride;
    Board board = strides == 0 ? m_start : m_checkpoints[strides - 1];
    board.play(std::string_view(m_letters).substr(strides * stride, moves % stride));
    return board;
}

std::optional<Board> Replay::finalBoard() const {
    return illegalStep() ? std::nullopt : std::optional(m_last);
}

} // namespace pourslide::slide
