#include "core/problems/slide/final_board.h"

#include "core/problems/slide/uva227_format.h"

namespace pourslide {

std::string FinalBoard::line(Step line) const {
    if (line == 0) {
        return uva227_format::heading(m_number);
    }
    return m_board ? uva227_format::spacedRow(*m_board, static_cast<int>(line - 1))
                   : std::string(uva227_format::noConfiguration);
}

void FinalBoard::write(Writer& out) const {
    out.writeLine(uva227_format::heading(m_number));
    if (!m_board) {
        out.writeLine(uva227_format::noConfiguration);
        return;
    }
    // In one block: row by row takes twice as long.
    std::array<char, std::size_t{2} * slide::maxCells> rows{};
    const std::span<const slide::Tile> tiles = m_board->tiles();
    for (std::size_t row = 0, cell = 0; row < slide::judgeSide; ++row) {
        for (std::size_t column = 0; column < slide::judgeSide; ++column, ++cell) {
            rows[2 * cell] = static_cast<char>(tiles[cell]);
            rows[2 * cell + 1] = column + 1 == slide::judgeSide ? '\n' : ' ';
        }
    }
    rows[2 * static_cast<std::size_t>(m_board->blank())] = slide::blankTile;
    out.write({rows.data(), rows.size()});
}

} // namespace pourslide
