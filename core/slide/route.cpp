#include "core/slide/route.h"

#include <algorithm>

namespace pourslide::slide {

namespace {

/// The moves between two checkpoints take a few microseconds to replay, and a checkpoint adds 3% to their
/// memory.
constexpr std::size_t checkpointStride = 4096;

} // namespace

Route::Route(const Grid& start, std::string letters)
    : m_start(start), m_last(start), m_letters(std::move(letters)) {
    while (true) {
        const std::size_t played = m_last.play(std::string_view(m_letters).substr(m_legal, checkpointStride));
        m_legal += static_cast<Step>(played);
        if (played < checkpointStride) {
            break;
        }
        m_checkpoints.push_back(m_last);
    }
}

std::optional<Step> Route::illegalStep() const {
    return m_legal < std::ssize(m_letters) ? std::optional(m_legal + 1) : std::nullopt;
}

Grid Route::boardAt(Step step) const {
    if (step >= m_legal) {
        return m_last;
    }
    const auto moves = static_cast<std::size_t>(std::max<Step>(step, 0));
    const std::size_t strides = moves / checkpointStride;
    Grid board = strides == 0 ? m_start : m_checkpoints[strides - 1];
    board.play(std::string_view(m_letters).substr(strides * checkpointStride, moves % checkpointStride));
    return board;
}

std::optional<Grid> Route::finalBoard() const {
    return illegalStep() ? std::nullopt : std::optional(m_last);
}

} // namespace pourslide::slide
