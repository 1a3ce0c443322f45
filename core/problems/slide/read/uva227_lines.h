#pragma once

#include "core/input/case.h"
#include "core/slide/grid.h"
#include "core/text/lines.h"

/// What single lines of a sliding-puzzle input are: rows, moves, the end mark.
namespace pourslide::uva227_lines {

enum class Fault { None, MissingRow, ShortRow, LongRow, NotATile, NoBlank, SecondBlank };

/// Five lines read as a board.
struct Rows {
    std::optional<slide::Grid> board;
    Fault fault = Fault::None;
    Span place;    ///< Of the fault.
    int count = 0; ///< With a fault of size: the rows, or the cells of the row, that are there.
    Line last;     ///< The last line that was looked at.
    std::optional<Span> placeholder; ///< A `_`, `.` or `*` that stands for the blank.
};

[[nodiscard]] Rows readRows(const Line& first);

/// The cause of the fault in `rows`, and what would fix it.
[[nodiscard]] QString complaintAbout(const Rows& rows, const Source& source);

[[nodiscard]] constexpr bool isMoveLetter(char c) {
    return c == 'A' || c == 'B' || c == 'L' || c == 'R';
}
[[nodiscard]] constexpr bool isMoveSeparator(char c) {
    return isSpace(c) || c == ',' || c == '\n';
}

/// A line that holds only Z.
[[nodiscard]] bool isEndMark(const Line& line);
/// Four or five cells, packed or spaced, whatever the other lines hold.
[[nodiscard]] bool looksLikeRow(const Line& line);
/// Mostly move letters, or the closing 0 alone.
[[nodiscard]] bool looksLikeMoves(const Line& line);
/// A good board starts here, and moves or the end of the text follow it.
[[nodiscard]] bool startsCase(const Line& line);

} // namespace pourslide::uva227_lines
