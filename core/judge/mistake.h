#pragma once

#include <QString>

#include <set>
#include <string_view>

namespace pourslide {

/// A mistake that is common enough to have a name. Each family of puzzles adds its own.
class Mistake {
public:
    struct Description {
        std::string_view id;     ///< The name that `--json` gives it. Scripts rely on these.
        const char* advice;      ///< Marked for translation.
        bool mayBeNoise = false; ///< A program that is out of step with its input shows it too.
    };

    /// `description` is a constant.
    constexpr Mistake(const Description& description) : m_description(&description) {}

    [[nodiscard]] QString id() const;

    /// What the mistake is, and how to mend it.
    [[nodiscard]] QString advice() const;

    [[nodiscard]] bool mayBeNoise() const { return m_description->mayBeNoise; }

    friend bool operator==(Mistake one, Mistake other) { return one.m_description == other.m_description; }
    friend auto operator<=>(Mistake one, Mistake other) {
        return one.m_description->id <=> other.m_description->id;
    }

private:
    const Description* m_description;
};

using Mistakes = std::set<Mistake>;

/// Those that any problem's output can show.
namespace mistakes {

inline constexpr Mistake::Description blankLineAfterLast{
    "blank-line-after-last",
    QT_TRANSLATE_NOOP(
        "pourslide::Tr",
        "A blank line after the last case. Print the empty line before each case but the first, not after each.")};
inline constexpr Mistake::Description noBlankLineBetween{
    "no-blank-line-between",
    QT_TRANSLATE_NOOP("pourslide::Tr",
                      "No blank line between cases. Print one before each case but the first.")};
inline constexpr Mistake::Description trailingSpaces{
    "trailing-spaces",
    QT_TRANSLATE_NOOP("pourslide::Tr",
                      "Trailing spaces. Print a space before each item but the first, not after each.")};
inline constexpr Mistake::Description blankTrimmed{
    "blank-trimmed",
    QT_TRANSLATE_NOOP(
        "pourslide::Tr",
        "The blank is trimmed from the end of a row. It is a cell, so such a row ends in two spaces.")};
inline constexpr Mistake::Description misspelt{
    "misspelt",
    QT_TRANSLATE_NOOP(
        "pourslide::Tr",
        "Misspelt text. Copy the words from the statement, with their capitals and punctuation.")};
inline constexpr Mistake::Description stateLeftOver{
    "state-left-over",
    QT_TRANSLATE_NOOP(
        "pourslide::Tr",
        "State left over from the previous case. Reset every flag, buffer, queue and map for each case.")};
inline constexpr Mistake::Description debugOutput{
    "debug-output",
    QT_TRANSLATE_NOOP("pourslide::Tr", "Debug output. Remove it, or print it to standard error."), true};
inline constexpr Mistake::Description cutShort{
    "cut-short",
    QT_TRANSLATE_NOOP(
        "pourslide::Tr",
        "Output cut short. Read cases up to the end of the input, and check that the program does not stop early."),
    true};

} // namespace mistakes

} // namespace pourslide
