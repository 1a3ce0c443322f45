#pragma once

#include "core/input/answer.h"
#include "core/input/case.h"
#include "core/slide/route.h"

namespace pourslide {

/// The answer to a case of UVa 227.
class FinalBoard final : public Answer {
public:
    FinalBoard(const slide::Route& route, CaseIndex index)
        : m_board(route.finalBoard()), m_number(index + 1) {}

    [[nodiscard]] Step lineCount() const override { return 1 + (m_board ? slide::judgeSide : 1); }
    [[nodiscard]] std::string line(Step line) const override;
    void write(Writer& out) const override;

private:
    std::optional<slide::Grid> m_board;
    int m_number;
};

} // namespace pourslide
