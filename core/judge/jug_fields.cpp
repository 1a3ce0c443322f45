#include "core/judge/jug_fields.h"

#include "core/text/tr.h"

#include <charconv>

namespace pourslide {
namespace {

bool isSeparator(char c) {
    return isSpace(c) || c == ',' || c == ';' || c == '"' || c == '\'' || c == '|';
}

std::string_view leadingDigits(std::string_view text) {
    return text.substr(0, std::ranges::find_if_not(text, isDigit) - text.begin());
}

/// What follows the digits of a number decides its kind.
FieldKind kindOfTail(std::string_view tail) {
    if (tail.empty()) {
        return FieldKind::Whole;
    }
    const bool hasMark = tail.front() == '.' || tail.front() == ',';
    const std::string_view decimals = hasMark ? leadingDigits(tail.substr(1)) : std::string_view();
    const std::string_view rest = tail.substr(hasMark ? 1 + decimals.size() : 0);
    if (decimals.size() == 3 && (tail.front() == ',' || rest.starts_with('.'))) {
        return FieldKind::Thousands;
    }
    if (rest.size() > 1 && toUpper(rest.front()) == 'E' && isDigit(rest.back())) {
        return FieldKind::Exponent;
    }
    if (!rest.empty()) {
        return FieldKind::NoNumber;
    }
    if (decimals.find_first_not_of('0') != std::string_view::npos) {
        return FieldKind::Fraction;
    }
    return decimals.size() == 3 ? FieldKind::ThreeDecimals : FieldKind::Whole;
}

Field parse(std::string_view text, Span span) {
    const bool isNegative = text.starts_with('-');
    text.remove_prefix(isNegative || text.starts_with('+') ? 1 : 0);
    const std::string_view digits = leadingDigits(text);
    Field field{span, kindOfTail(text.substr(digits.size()))};
    if (field.kind == FieldKind::NoNumber || (digits.empty() && field.kind != FieldKind::Fraction)) {
        return {span, FieldKind::NoNumber};
    }
    if (isNegative) {
        return {span, FieldKind::Negative};
    }
    const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), field.value);
    if (field.isUsable() && (result.ec != std::errc() || field.value > jugs::maxAmount)) {
        return {span, FieldKind::TooLarge};
    }
    return field;
}

} // namespace

FieldScanner::FieldScanner(const Line& line)
    : m_text(line.text().substr(0, line.text().find('#'))), m_base(line.span().begin) {
    if (m_text.find(',') == std::string_view::npos) {
        return;
    }
    // How the fields of this line are kept apart tells what a comma between two digits means.
    for (auto at = std::ranges::find_if_not(m_text, isSeparator); at != m_text.end();) {
        const auto begin = std::find_if(at, m_text.end(), isSeparator);
        at = std::find_if_not(begin, m_text.end(), isSeparator);
        const std::string_view gap(begin, at);
        if (at != m_text.end()) {
            const bool hasComma = gap.find(',') != std::string_view::npos;
            m_spaceSeparated |= !hasComma;
            m_cellSeparated |= gap.find_first_of(hasComma ? ";\"" : ";\"\t") != std::string_view::npos;
        }
    }
}

bool FieldScanner::commaJoinsDigits(std::size_t at) const {
    if (m_text[at] != ',' || !isDigit(m_text[at - 1])) {
        return false;
    }
    const std::string_view digits = leadingDigits(m_text.substr(at + 1));
    if (digits.size() == 3) {
        return m_spaceSeparated || m_cellSeparated || digits.front() == '0'; // "1,000", but not "3,500,4"
    }
    return !digits.empty() && m_cellSeparated; // a decimal comma: "3,0;5,0;4,0"
}

std::optional<Field> FieldScanner::next() {
    while (m_at < m_text.size() && isSeparator(m_text[m_at])) {
        ++m_at;
    }
    if (m_at == m_text.size()) {
        return std::nullopt;
    }
    const std::size_t begin = m_at++;
    while (m_at < m_text.size() && (!isSeparator(m_text[m_at]) || commaJoinsDigits(m_at))) {
        ++m_at;
    }
    return parse(m_text.substr(begin, m_at - begin),
                 {m_base + static_cast<Offset>(begin), m_base + static_cast<Offset>(m_at)});
}

QString complaintAbout(const Field& field, const Source& source) {
    const QString typed = source.excerpt(field.span);
    switch (field.kind) {
    case FieldKind::Negative: return Tr::tr("%1 is negative; an amount is 0 or more").arg(typed);
    case FieldKind::Fraction:
        return Tr::tr("%1 is not a whole number; use a smaller unit for all three numbers").arg(typed);
    case FieldKind::Thousands:
        return Tr::tr("%1 has a thousands separator; write the digits alone, with a space between numbers")
            .arg(typed);
    case FieldKind::Exponent:
        return Tr::tr("%1 has an exponent, and may have lost digits; write the number in full").arg(typed);
    case FieldKind::TooLarge: return Tr::tr("%1 is past the limit of 10^18; use a smaller number").arg(typed);
    default:
        return Tr::tr("\"%1\" is not a number; a case is three whole numbers, and a comment starts with #")
            .arg(typed);
    }
}

} // namespace pourslide
