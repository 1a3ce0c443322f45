#pragma once

#include <cstdint>
#include <string_view>

namespace pourslide {

/// No number in an input may be larger.
inline constexpr std::int64_t largestNumber = 1'000'000'000'000'000'000;

enum class NumberForm : std::uint8_t {
    Whole,
    ThreeDecimals, ///< "1.000" is whole, but it is a thousand in some countries.
    Negative,
    Fraction,
    Thousands, ///< "1,000" or "1.000.000"
    Exponent,
    TooLarge,
    NoNumber
};

/// A number as people and spreadsheets write it.
struct WrittenNumber {
    NumberForm form = NumberForm::NoNumber;
    std::int64_t value = 0; ///< It has a meaning only if `isUsable()` is true.

    [[nodiscard]] bool isUsable() const {
        return form == NumberForm::Whole || form == NumberForm::ThreeDecimals;
    }
};

[[nodiscard]] WrittenNumber numberIn(std::string_view text);

[[nodiscard]] std::string_view leadingDigits(std::string_view text);

} // namespace pourslide
