#include "core/problems/slide/final_board.h"

#include "core/problems/slide/slide_format.h"

namespace pourslide {

std::string FinalBoard::line(Step line) const {
    if (line == 0) {
        return slide_format::heading(m_number);
    }
    return m_board ? slide_format::spacedRow(*m_board, static_cast<int>(line - 1))
                   : std::string(slide_format::noConfiguration);
}

void FinalBoard::write(Writer& out) const {
    out.writeLine(slide_format::heading(m_number));
    if (!m_board) {
        out.writeLine(slide_format::noConfiguration);
        return;
    }
    // In one block: row by row takes twice as long.
    std::array<char, std::size_t{2} * slide::maxCells> rows{};
    for (std::size_t cell = 0; cell < slide::maxCells; ++cell) {
        rows[2 * cell] = m_board->cells()[cell];
        rows[2 * cell + 1] = (cell + 1) % slide::judgeSide == 0 ? '\n' : ' ';
    }
    out.write({rows.data(), rows.size()});
}

} // namespace pourslide
