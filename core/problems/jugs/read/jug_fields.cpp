#include "core/problems/jugs/read/jug_fields.h"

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

FieldScanner::FieldScanner(const Line& line, const Source& source)
    : m_source(&source), m_text(withoutComment(line.text())), m_base(line.span().begin) {
    int spaces = 0;
    bool isPlain = source.isAllAscii();
    for (const char c : m_text) {
        spaces += c == ' ' ? 1 : 0;
        isPlain &= c == ' ' || isDigit(c);
    }
    if (!isPlain && m_text.find(',') != std::string_view::npos) {
        studyCommas();
    }
    // Among plain numbers, only a leading zero or a wider gap could speak for thousands.
    const auto holds = [this](std::string_view part) { return m_text.find(part) != std::string_view::npos; };
    if (isPlain ? spaces > 2 && (holds(" 0") || holds("  ")) : spaces > 0) {
        m_grouping = likeliestGrouping();
    }
}

std::int64_t FieldScanner::fieldCount(Grouping grouping) const {
    FieldScanner scanner = *this;
    scanner.m_grouping = grouping;
    std::int64_t count = 0;
    while (scanner.next()) {
        ++count;
    }
    return count;
}

/// "1 000" may be one number or two. A reading that makes the line one case wins, if anything speaks for it.
FieldScanner::Grouping FieldScanner::likeliestGrouping() const {
    bool hasCells = false;
    bool hasNarrowSpace = false; // Which serves nothing but grouping.
    bool hasLeadingZero = false;
    FieldScanner joining = *this;
    joining.m_grouping = Grouping::AllSpaces;
    std::int64_t joined = 0;
    for (Offset end = 0; const std::optional<Field> field = joining.next();) {
        hasCells |= joined++ > 0 && m_source->plain({end, field->span.begin}) != " ";
        end = field->span.end;
        for (Offset at = field->span.begin; field->isGrouped && at < field->span.end; ++at) {
            hasNarrowSpace |= QStringView(u"\u202F\u2009\u2007").contains(m_source->typedAt(at));
            hasLeadingZero |= m_source->plain().substr(at).starts_with(" 0");
        }
    }
    const std::int64_t apart = fieldCount(Grouping::None);
    if (apart == joined) {
        return Grouping::None;
    }
    if (apart != fieldsPerCase && fieldCount(Grouping::NoBreakSpaces) == fieldsPerCase) {
        return Grouping::NoBreakSpaces;
    }
    if (apart != fieldsPerCase && joined == fieldsPerCase && (hasCells || hasLeadingZero || hasNarrowSpace)) {
        return Grouping::AllSpaces;
    }
    if (hasNarrowSpace) {
        return Grouping::NoBreakSpaces;
    }
    return hasLeadingZero && (apart != fieldsPerCase || hasCells) ? Grouping::AllSpaces : Grouping::None;
}

bool FieldScanner::spaceJoinsDigits(std::size_t begin, std::size_t at) const {
    if (m_grouping == Grouping::None || m_text[at] != ' ' ||
        leadingDigits(m_text.substr(at + 1, 4)).size() != 3) {
        return false;
    }
    const bool followsAGroup = at - begin > 4 && m_text[at - 4] == ' ';
    const bool followsAHead = at - begin <= 3 && m_text[begin] != '0' &&
                              leadingDigits(m_text.substr(begin, at - begin)).size() == at - begin;
    const bool isNoBreak = QStringView(u"\u00A0\u202F\u2009\u2007")
                               .contains(m_source->typedAt(m_base + static_cast<Offset>(at)));
    return (followsAGroup || followsAHead) && (isNoBreak || m_grouping == Grouping::AllSpaces);
}

void FieldScanner::studyCommas() {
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
    bool isGrouped = false;
    for (; m_at < m_text.size() &&
           (!isSeparator(m_text[m_at]) || commaJoinsDigits(m_at) || spaceJoinsDigits(begin, m_at));
         ++m_at) {
        isGrouped |= m_text[m_at] == ' ';
    }
    const Span span{m_base + static_cast<Offset>(begin), m_base + static_cast<Offset>(m_at)};
    if (!isGrouped) {
        return parse(m_text.substr(begin, m_at - begin), span);
    }
    std::string digits(m_text.substr(begin, m_at - begin));
    std::erase(digits, ' ');
    Field field = parse(digits, span);
    field.isGrouped = true;
    return field;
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
