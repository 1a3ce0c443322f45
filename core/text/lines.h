#pragma once

#include "core/text/source.h"

#include <algorithm>
#include <array>

namespace pourslide {

[[nodiscard]] constexpr bool isSpace(char c) {
    return c == ' ' || c == '\t' || c == '\f' || c == '\v';
}
[[nodiscard]] constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
[[nodiscard]] constexpr bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}
[[nodiscard]] constexpr char toUpper(char c) {
    return isLower(c) ? static_cast<char>(c - 'a' + 'A') : c;
}
[[nodiscard]] constexpr bool isLetter(char c) {
    return toUpper(c) >= 'A' && toUpper(c) <= 'Z';
}

/// Whatever the case of their letters.
[[nodiscard]] constexpr bool isSameWord(std::string_view one, std::string_view other) {
    return std::ranges::equal(one, other, {}, toUpper, toUpper);
}

/// `Test` by one look-up. Its comparisons would branch on every random letter.
template <bool (*Test)(char)>
[[nodiscard]] bool lookedUp(char c) {
    static constexpr auto table = [] {
        std::array<bool, 256> results{};
        for (std::size_t code = 0; code < results.size(); ++code) {
            results[code] = Test(static_cast<char>(code));
        }
        return results;
    }();
    return table[static_cast<unsigned char>(c)];
}

/// Whether `text` starts with `#`. A spreadsheet's error, such as #N/A, is a damaged cell and starts no
/// comment.
[[nodiscard]] inline bool startsComment(std::string_view text) {
    static constexpr std::array<std::string_view, 7> errors{"#N/A",  "#DIV/0!", "#VALUE!", "#REF!",
                                                            "#NUM!", "#NAME?",  "#NULL!"};
    return text.starts_with('#') &&
           std::ranges::none_of(errors, [&](std::string_view error) { return text.starts_with(error); });
}

/// A line that is not blank, and the way to the next. Copying one is cheap, so readers look ahead freely.
class Line {
public:
    /// The first such line of `text`, which must outlive it.
    explicit Line(std::string_view text, Offset from = 0) : m_all(text) { seek(from); }

    /// False past the last line.
    explicit operator bool() const { return m_span.size() > 0; }

    /// Without the white space at either end.
    [[nodiscard]] std::string_view text() const {
        return {m_all.data() + m_span.begin, static_cast<std::size_t>(m_span.size())};
    }
    [[nodiscard]] Span span() const { return m_span; }
    /// `span()` without any comment, and without the white space before that.
    [[nodiscard]] Span content() const {
        std::size_t size = text().find('#');
        while (size != std::string_view::npos && !startsComment(text().substr(size))) {
            size = text().find('#', size + 1);
        }
        const std::size_t last = text().substr(0, size).find_last_not_of(" \t\f\v");
        return {m_span.begin, m_span.begin + static_cast<Offset>(last + 1)};
    }

    /// The number of white-space characters before `text()`.
    [[nodiscard]] int indent() const { return m_span.begin - m_start; }
    /// Whether white space follows `text()`.
    [[nodiscard]] bool isPadded() const { return m_feed > m_span.end; }

    /// All of the text from the start of this line, with its indent.
    [[nodiscard]] std::string_view rest() const { return m_all.substr(m_start); }
    /// The line that starts this many characters into `rest()`.
    [[nodiscard]] Line skipping(Offset characters) const { return Line(m_all, m_start + characters); }

    [[nodiscard]] Line next(int count = 1) const {
        Line line = *this;
        for (int i = 0; i < count; ++i) {
            line.seek(line.m_feed + 1);
        }
        return line;
    }

private:
    void seek(Offset from) {
        const auto size = static_cast<Offset>(m_all.size());
        m_start = std::min(from, size);
        Offset begin = m_start;
        for (; begin < size && (isSpace(m_all[begin]) || m_all[begin] == '\n'); ++begin) {
            m_start = m_all[begin] == '\n' ? begin + 1 : m_start;
        }
        m_feed = static_cast<Offset>(std::min(m_all.find('\n', begin), m_all.size()));
        Offset end = m_feed;
        while (end > begin && isSpace(m_all[end - 1])) {
            --end;
        }
        m_span = {begin, end};
    }

    std::string_view m_all;
    Span m_span;
    Offset m_start = 0;
    Offset m_feed = 0;
};

} // namespace pourslide
