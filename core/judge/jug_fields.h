#pragma once

#include "core/jugs/rules.h"
#include "core/text/lines.h"

namespace pourslide {

enum class FieldKind {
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

    [[nodiscard]] bool isUsable() const {
        return kind == FieldKind::Whole || kind == FieldKind::ThreeDecimals;
    }
};

/// Splits a line into fields at white space, commas, semicolons and quotes, up to any `#`.
class FieldScanner {
public:
    explicit FieldScanner(const Line& line);

    [[nodiscard]] std::optional<Field> next();

private:
    [[nodiscard]] bool commaJoinsDigits(std::size_t at) const;

    std::string_view m_text;
    Offset m_base;
    std::size_t m_at = 0;
    bool m_spaceSeparated = false; ///< Some fields have no comma between them.
    bool m_cellSeparated = false;  ///< Some have a tab, a semicolon or quotes.
};

/// Why an unusable field is no amount, and what would fix it.
[[nodiscard]] QString complaintAbout(const Field& field, const Source& source);

} // namespace pourslide
