#pragma once

#include "core/jugs/task.h"
#include "core/text/lines.h"

namespace pourslide {

inline constexpr int fieldsPerCase = 3;

enum class FieldKind : std::uint8_t {
    Whole,
    ThreeDecimals, ///< "1.000": whole, but a thousand in some countries.
    Negative,
    Fraction,
    Thousands,
    Exponent,
    TooLarge,
    NoNumber
};

/// One field of a jug input: a number, or whatever stands where one should.
struct Field {
    Span span;
    FieldKind kind = FieldKind::NoNumber;
    jugs::Amount value = 0;
    bool isGrouped = false; ///< Spaces stand between its thousands.

    [[nodiscard]] bool isUsable() const {
        return kind == FieldKind::Whole || kind == FieldKind::ThreeDecimals;
    }
};

/// Splits a line into fields at white space, commas, semicolons and quotes, up to any `#`.
class FieldScanner {
public:
    FieldScanner(const Line& line, const Source& source);

    [[nodiscard]] std::optional<Field> next();

private:
    /// Which spaces stand between the thousands of a number, rather than between two numbers.
    enum class Grouping : std::uint8_t { None, NoBreakSpaces, AllSpaces };

    void studyCommas();
    [[nodiscard]] Grouping likeliestGrouping() const;
    [[nodiscard]] std::int64_t fieldCount(Grouping grouping) const;
    [[nodiscard]] bool commaJoinsDigits(std::size_t at) const;
    [[nodiscard]] bool spaceJoinsDigits(std::size_t begin, std::size_t at) const;

    const Source* m_source;
    std::string_view m_text;
    Offset m_base;
    std::size_t m_at = 0;
    Grouping m_grouping = Grouping::None;
    bool m_spaceSeparated = false; ///< Some fields have no comma between them.
    bool m_cellSeparated = false;  ///< Some have a tab, a semicolon or quotes.
};

/// Why an unusable field is no amount, and what would fix it.
[[nodiscard]] QString complaintAbout(const Field& field, const Source& source);

} // namespace pourslide
