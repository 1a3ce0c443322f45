#pragma once

#include <QString>

#include <set>

namespace pourslide {

/// A mistake that is common enough to have a name.
enum class Mistake {
    BlankLineAfterLast,
    NoBlankLineBetween,
    TrailingSpaces,
    BlankTrimmed,
    Misspelt,
    NumberedFromZero,
    AboveBelowSwapped,
    LeftRightSwapped,
    MovesReversed,
    FirstLineOnly,
    IllegalSkipped,
    IllegalForgotten,
    StateLeftOver,
    SuccessWhenImpossible,
    PoursReversed,
    JugsSwapped,
    TargetInJugA,
    DebugOutput,
    CutShort
};

using Mistakes = std::set<Mistake>;

/// The name that `--json` gives it, such as "trailing-spaces". Scripts rely on these.
[[nodiscard]] QString idOf(Mistake mistake);
/// What the mistake is, and how to mend it.
[[nodiscard]] QString adviceOn(Mistake mistake);

} // namespace pourslide
