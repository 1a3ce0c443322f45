#include "core/problems/slide/read/uva227_reader.h"

#include "core/problems/slide/read/uva227_lines.h"
#include "core/text/sample.h"
#include "core/text/tr.h"

#include <charconv>

namespace pourslide {
namespace {

using namespace uva227_lines;

/// Whether all of `text` is upper-case move letters.
bool isAllMoveLetters(std::string_view text) {
    return std::ranges::all_of(text, lookedUp<isMoveLetter>);
}

/// A line that nobody could have meant as a row or as moves.
bool isProse(const Line& line) {
    const std::string_view text = line.text();
    if (!line || isDigit(text.front()) || isEndMark(line) || looksLikeRow(line) || looksLikeMoves(line)) {
        return false;
    }
    const auto letters = std::ranges::count_if(text, [](char c) { return isLetter(c) || isDigit(c); });
    return text.front() == '#' || letters > 7 || letters < 3;
}

/// Whether the 0 that ends `line` closes a case, to judge by what comes after it.
bool closesCase(const Line& line) {
    const Line after = line.next();
    return line.text().ends_with('0') && (!after || isEndMark(after) || startsCase(after));
}

/// The number on a line that gives the number of cases. One of four or five digits may be a row instead.
std::optional<CaseIndex> countOn(const Line& line) {
    const std::string_view text = line.text();
    CaseIndex count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    const bool isNumber = error == std::errc() && end == text.data() + text.size() && count > 0;
    return isNumber && (!looksLikeRow(line) || (!startsCase(line) && startsCase(line.next())))
               ? std::optional(count)
               : std::nullopt;
}

class Uva227Reader final : public CaseReader {
public:
    Uva227Reader(const Source& source, Diagnostics& notes)
        : m_source(source), m_line(firstDataLine(source, notes)) {
        skipTitle(notes);
        if (const auto count = countOn(m_line); count && m_line.next()) {
            m_announced = {m_line.span(), *count};
            m_line = m_line.next();
        } else if (!m_line) {
            notes.add({Severity::Error, m_line.span(),
                       Tr::tr("there is no case here; a case is five rows and their moves")});
        }
    }

    [[nodiscard]] std::unique_ptr<CaseReader> clone() const override {
        return std::make_unique<Uva227Reader>(*this);
    }
    [[nodiscard]] Offset workDone() const override { return m_line.span().end; }

    [[nodiscard]] std::optional<Case> next(Diagnostics& notes) override {
        if (m_line && !isEndMark(m_line)) {
            ++m_count;
            return readCase(notes);
        }
        if (const Line after = m_line.next()) {
            notes.warn(after.span(), Tr::tr("the line Z ends the input; the text after it is not read"));
        }
        if (m_announced) {
            notes.add(m_announced->noteFor(m_count));
        }
        return std::nullopt;
    }

private:
    void skipTitle(Diagnostics& notes) {
        Line data = m_line;
        while (isProse(data)) {
            data = data.next();
        }
        // A short word, such as "Input", is a title only if a case starts after it and none starts with it.
        const std::string_view word = data.text();
        if (data && !isDigit(word.front()) && !isEndMark(data) && !startsCase(data)) {
            Line after = data.next();
            while (isProse(after)) {
                after = after.next();
            }
            const Line board = countOn(after) ? after.next() : after;
            const bool unlikeARow = !looksLikeRow(data) || (std::ranges::any_of(word, isLower) &&
                                                            std::ranges::none_of(board.text(), isLower));
            const Line fifth = board.next(slide::judgeSide - 1);
            const bool takesMovesForARow =
                closesCase(fifth) || (fifth.text().ends_with('0') && looksLikeMoves(fifth));
            data = unlikeARow && startsCase(board) && !takesMovesForARow ? after : data;
        }
        for (; data && m_line.span() != data.span(); m_line = m_line.next()) {
            warnOfTitle(m_line.span(), m_source, notes);
        }
    }

    Case readCase(Diagnostics& notes) {
        m_begin = m_line.span().begin - m_line.indent();
        const Rows rows = readRows(m_line);
        if (!rows.board) {
            return badCase({m_begin, skipBadCase()}, rows.place, notes,
                           [&] { return complaintAbout(rows, m_source); });
        }
        if (rows.placeholder && m_placeholder.isDue()) {
            notes.warn(*rows.placeholder, Tr::tr("\"%1\" was read as the blank; the judge writes a space")
                                              .arg(m_source.excerpt(*rows.placeholder)));
        }
        m_line = rows.last.next();
        return readMoves(*rows.board, rows.last, notes);
    }

    /// Moves on to the next case, and returns where the bad one ends.
    Offset skipBadCase() {
        Line last = m_line;
        int skipped = 0;
        for (m_line = m_line.next(); m_line && !isEndMark(m_line); m_line = m_line.next()) {
            const bool hadFiveRows = ++skipped >= slide::judgeSide;
            if ((last.text().ends_with('0') && looksLikeMoves(last)) ||
                (hadFiveRows && !looksLikeMoves(m_line) && startsCase(m_line))) {
                break;
            }
            last = m_line;
        }
        return last.span().end;
    }

    Case readMoves(const slide::Grid& board, const Line& lastRow, Diagnostics& notes) {
        const Line first = m_line;
        Line previous = lastRow;
        std::string letters;
        std::optional<Offset> stray;
        for (; m_line && !isEndMark(m_line) && !isNextBoard(m_line); m_line = m_line.next()) {
            const std::string_view text = m_line.text();
            const std::size_t zero = text.find('0');
            const std::string_view moves = text.substr(0, zero);
            if (isAllMoveLetters(moves)) {
                letters += moves;
            } else {
                appendLooseMoves(moves, letters, stray);
            }
            if (zero != std::string_view::npos) {
                const Span span{first.span().begin, m_line.span().begin + static_cast<Offset>(zero)};
                return finishCase({std::make_shared<slide::Route>(board, std::move(letters)), span}, stray,
                                  notes);
            }
            previous = m_line;
        }
        const Offset end = previous.span().end;
        if (letters.ends_with('O') && toUpper(previous.text().back()) == 'O') {
            return badCase({m_begin, end}, {end - 1, end}, notes,
                           [] { return Tr::tr("the moves end with the letter O; type the digit 0"); });
        }
        return badCase({m_begin, end}, {end, end}, notes,
                       [] { return Tr::tr("the closing 0 is missing; add 0 after the moves"); });
    }

    /// Whether a board starts where more moves were due. Tiles may be A, B, L and R, and moves may be
    /// wrapped at five letters, so one line cannot tell.
    static bool isNextBoard(const Line& line) {
        if (!looksLikeRow(line)) {
            return false;
        }
        int rows = 0;
        int strays = 0;
        bool showsBlank = false;
        for (Line row = line; rows < slide::judgeSide && looksLikeRow(row); row = row.next(), ++rows) {
            if (row.text().ends_with('0') && (closesCase(row) || (strays == 0 && looksLikeMoves(row)))) {
                return false;
            }
            for (const char c : row.text()) {
                strays += isMoveLetter(toUpper(c)) || isMoveSeparator(c) ? 0 : 1;
                showsBlank |= isSpace(c);
            }
            showsBlank |= row.indent() != line.indent() || (row.isPadded() && row.text().size() == 4);
        }
        if (startsCase(line)) {
            return (strays > 0 || showsBlank) && !(looksLikeMoves(line) && startsCase(line.next()));
        }
        return rows >= 3 && strays > 2 * rows && !looksLikeMoves(line) && !startsCase(line.next());
    }

    void appendLooseMoves(std::string_view moves, std::string& letters, std::optional<Offset>& stray) const {
        for (std::size_t i = 0; i < moves.size(); ++i) {
            if (isMoveSeparator(moves[i])) {
                continue;
            }
            letters += toUpper(moves[i]);
            if (!stray && !isMoveLetter(letters.back())) {
                stray = m_line.span().begin + static_cast<Offset>(i);
            }
        }
    }

    Case finishCase(Uva227Case item, std::optional<Offset> stray, Diagnostics& notes) {
        const Span rest{item.moves.end + 1, m_line.span().end};
        m_line = m_line.next();
        const std::string_view after = m_source.plain(rest);
        const auto extra = std::ranges::find_if_not(after, isMoveSeparator);
        if (extra != after.end() && *extra != '#') {
            const Span place{rest.begin + static_cast<Offset>(extra - after.begin()), rest.end};
            return badCase({m_begin, rest.end}, place, notes, [&] {
                return Tr::tr("\"%1\" follows the closing 0; remove it or put it on a line of its own")
                    .arg(m_source.excerpt(place));
            });
        }
        if (stray) {
            const Span place{*stray, *stray + 1};
            notes.warn(place, Tr::tr("\"%1\" is not A, B, L or R, so it counts as an illegal move; some "
                                     "accepted programs skip it")
                                  .arg(m_source.excerpt(place)));
        }
        if (const auto illegal = item.route->illegalStep()) {
            item.illegalAt = offsetOfMove(item, *illegal, m_source);
        }
        return {std::move(item), {m_begin, rest.end}};
    }

    const Source& m_source;
    Line m_line;
    Offset m_begin = 0; ///< Of the case being read.
    CaseIndex m_count = 0;
    std::optional<AnnouncedCount> m_announced;
    WarnOnce m_placeholder;
};

} // namespace

std::unique_ptr<CaseReader> uva227Reader(const Source& source, Diagnostics& notes) {
    return std::make_unique<Uva227Reader>(source, notes);
}

int uva227Resemblance(const Source& source) {
    int count = 0;
    for (Line line = firstSampleLine(source); line; line = line.next()) {
        // Rows of digits look like jug numbers too; a whole board of them must outweigh its six lines.
        if (const Rows rows = readRows(line); rows.board && looksLikeMoves(rows.last.next())) {
            count += slide::judgeSide + 2;
        }
        const bool isClosedMoves = line.text().ends_with('0') && looksLikeMoves(line);
        if (std::ranges::any_of(line.text(), isLetter) &&
            (isEndMark(line) || looksLikeRow(line) || isClosedMoves)) {
            ++count;
        }
    }
    return count;
}

Offset offsetOfMove(const Uva227Case& item, Step step, const Source& source) {
    if (item.moves.size() == std::ssize(item.route->letters())) {
        return item.moves.begin + static_cast<Offset>(step - 1);
    }
    const std::string_view text = source.plain();
    Offset at = item.moves.begin;
    for (; at < item.moves.end; ++at) {
        if (!isMoveSeparator(text[at]) && --step == 0) {
            break;
        }
    }
    return at;
}

} // namespace pourslide
