#include "core/problems/slide/read/board_pieces.h"

#include "core/problems/slide/read/board_row.h"
#include "core/text/sample.h"

#include <QRegularExpression>

#include <algorithm>

namespace pourslide {

namespace {

/// What a line without a board's cells does.
enum class Filler { None, Rule, Gap };

Filler fillerOf(const Source& source, const Line& line) {
    const Offset end = line.span().begin + static_cast<Offset>(withoutComment(line.text()).size());
    bool hasEmptyCells = false;
    for (Offset at = line.span().begin; at < end; ++at) {
        const char c = boardCharacterAt(source, at);
        if (!isSpace(c) && std::string_view("+-=:|,;\"([{}])").find(c) == std::string_view::npos) {
            return Filler::None;
        }
        hasEmptyCells |= c == ',' || c == ';';
    }
    return hasEmptyCells || end == line.span().begin ? Filler::Gap : Filler::Rule;
}

bool isWordCharacter(char c) {
    return isLetter(c) || c == Source::foreign;
}

/// How long the label is that `text` starts with, such as "Start:", "goal =" or "np.array". 0 for none.
Offset labelLength(std::string_view text) {
    constexpr std::size_t longestLabel = 60;
    const std::size_t end = text.substr(0, longestLabel).find_first_of(":=([{");
    const bool isLabel = end != std::string_view::npos && isWordCharacter(text.front()) &&
                         text.find_first_of("0123456789", end) != std::string_view::npos;
    return isLabel ? static_cast<Offset>(text[end] == ':' || text[end] == '=' ? end + 1 : end) : 0;
}

/// It starts with a word and is mostly words, unlike a row with a damaged first cell.
bool isProse(const Piece& piece) {
    std::size_t words = 0;
    std::size_t cells = 0;
    for (const WrittenRow& row : piece.rows) {
        words += std::ranges::count(row, WrittenCell::Kind::Word, &WrittenCell::kind);
        cells += row.size() - std::ranges::count(row, WrittenCell::Kind::Empty, &WrittenCell::kind);
    }
    const WrittenCell& first = piece.rows.front().front();
    return first.kind == WrittenCell::Kind::Word && !piece.size &&
           (2 * words >= cells || (words > 1 && first.span.size() > 2));
}

Piece titleAt(const Source& source, Span span) {
    static const QRegularExpression goal(
        R"(^\W*((the )?(goal|target|final)[ _]?(state|board|configuration)?|目标(状态|布局)?)\W*$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    constexpr int longestGoalLabel = 32;
    const bool isGoal = span.size() <= longestGoalLabel && goal.match(source.typed(span)).hasMatch();
    return {isGoal ? Piece::Kind::GoalLabel : Piece::Kind::Title, span};
}

} // namespace

void PieceCursor::nextLine() {
    m_previousEnd = m_line.span().end;
    m_line = m_line.next();
    m_at = m_line.span().begin;
}

bool PieceCursor::followsEmptyLine() const {
    return m_at == m_line.span().begin &&
           std::ranges::count(m_source->plain({m_previousEnd, m_at}), '\n') > 1;
}

Piece PieceCursor::next() {
    bool followsGap = false;
    std::optional<Offset> firstRule;
    while (m_line) {
        followsGap |= followsEmptyLine();
        const Filler filler = m_at == m_line.span().begin ? fillerOf(*m_source, m_line) : Filler::None;
        if (filler != Filler::None) {
            followsGap |= filler == Filler::Gap;
            firstRule = filler == Filler::Gap
                            ? std::nullopt
                            : std::optional(followsEmptyLine() ? m_at : firstRule.value_or(m_at));
            nextLine();
            continue;
        }
        const Offset end = m_line.span().begin + static_cast<Offset>(withoutComment(m_line.text()).size());
        Piece piece = cut(end);
        piece.followsGap = followsGap;
        piece.span.begin =
            piece.kind == Piece::Kind::Cells ? firstRule.value_or(piece.span.begin) : piece.span.begin;
        piece.isPlain &= !firstRule;
        while (m_at < end && isSpace(m_source->plain()[m_at])) {
            ++m_at;
        }
        if (m_at >= end) {
            for (nextLine(); m_line && !followsEmptyLine() && fillerOf(*m_source, m_line) == Filler::Rule;
                 nextLine()) {
                piece.span.end = piece.kind == Piece::Kind::Cells ? m_line.span().end : piece.span.end;
                piece.isPlain = false;
            }
        }
        if (piece.kind != Piece::Kind::Cells || !piece.rows.empty()) {
            return piece;
        }
    }
    return {.span = m_line.span()};
}

Piece PieceCursor::cut(Offset end) {
    const Offset begin = m_at;
    const std::optional<Span> arrow = arrowIn(*m_source, {begin, end});
    if (arrow && arrow->begin == begin) {
        m_at = arrow->end;
        return {.kind = Piece::Kind::Arrow, .span = *arrow, .isPlain = false};
    }
    Span span{begin, arrow ? arrow->begin : end};
    if (const Offset label = labelLength(m_source->plain(span)); label > 0) {
        m_at = begin + label;
        return titleAt(*m_source, {begin, m_at});
    }
    m_at = span.end;
    // A line's own span leaves out the tabs at its ends.
    const std::string_view text = m_source->plain();
    Span padded{begin - (begin == m_line.span().begin ? m_line.indent() : 0), span.end};
    while (padded.end < m_source->size() && isSpace(text[padded.end])) {
        ++padded.end;
    }
    Piece piece = readCells(*m_source, padded);
    while (isSpace(text[span.end - 1])) {
        --span.end;
    }
    piece.span = span;
    return !piece.rows.empty() && isProse(piece) ? titleAt(*m_source, span) : piece;
}

} // namespace pourslide
