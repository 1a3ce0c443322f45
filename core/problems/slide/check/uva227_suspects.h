#pragma once

#include "core/input/input.h"
#include "core/problems/slide/check/uva227_answer.h"
#include "core/problems/slide/uva227_case.h"

namespace pourslide {

/// What a program gave for one case, small enough to keep for millions.
class GivenResult {
public:
    /// Nothing where no result could be read.
    explicit GivenResult(const std::optional<Uva227Result>& result)
        : m_isRead(result), m_isBoard(result && *result) {
        if (m_isBoard) {
            (*result)->copy(m_cells.data(), m_cells.size());
        }
    }

    [[nodiscard]] std::optional<Uva227Result> result() const {
        const Uva227Result result =
            m_isBoard ? Uva227Result(std::string(m_cells.data(), m_cells.size())) : std::nullopt;
        return m_isRead ? std::optional<Uva227Result>(std::in_place, result) : std::nullopt;
    }

private:
    std::array<char, slide::maxCells> m_cells{};
    bool m_isRead;
    bool m_isBoard;
};

/// The right result of a case.
[[nodiscard]] Uva227Result resultOf(const slide::Route& route);

/// Plays the input as programs with each known misunderstanding would, and returns those that give just
/// what the program gave. `given` has an entry for each case.
[[nodiscard]] Mistakes uva227Mistakes(const Input& input, const std::vector<GivenResult>& given,
                                      Progress& progress);

} // namespace pourslide
