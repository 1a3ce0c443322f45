#pragma once

#include "core/judge/input.h"
#include "core/problems/slide/slide_answer.h"
#include "core/problems/slide/slide_case.h"

namespace pourslide {

/// What a program gave for one case, small enough to keep for millions.
class GivenResult {
public:
    /// Nothing where no result could be read.
    explicit GivenResult(const std::optional<SlideResult>& result)
        : m_isRead(result), m_isBoard(result && *result) {
        if (m_isBoard) {
            (*result)->copy(m_cells.data(), m_cells.size());
        }
    }

    [[nodiscard]] std::optional<SlideResult> result() const {
        const SlideResult result =
            m_isBoard ? SlideResult(std::string(m_cells.data(), m_cells.size())) : std::nullopt;
        return m_isRead ? std::optional<SlideResult>(std::in_place, result) : std::nullopt;
    }

private:
    std::array<char, slide::maxCells> m_cells{};
    bool m_isRead;
    bool m_isBoard;
};

/// The right result of a case.
[[nodiscard]] SlideResult resultOf(const slide::Replay& replay);

/// Plays the input as programs with each known misunderstanding would, and returns those that give just
/// what the program gave. `given` has an entry for each case.
[[nodiscard]] Mistakes slideMistakes(const Input& input, const std::vector<GivenResult>& given,
                                     Progress& progress);

} // namespace pourslide
