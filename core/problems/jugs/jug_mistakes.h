#pragma once

#include "core/judge/mistake.h"

namespace pourslide::mistakes {

inline constexpr Mistake::Description successWhenImpossible{
    "success-when-impossible",
    QT_TRANSLATE_NOOP("pourslide::Tr",
                      "Success on an unsolvable case. If the queue runs dry, print impossible."),
    true};
inline constexpr Mistake::Description poursReversed{
    "pours-reversed",
    QT_TRANSLATE_NOOP(
        "pourslide::Tr",
        "Pours the wrong way round. The first jug named is the source, and the second the destination.")};
inline constexpr Mistake::Description jugsSwapped{
    "jugs-swapped",
    QT_TRANSLATE_NOOP("pourslide::Tr", "Jugs A and B are swapped. A is the first capacity in the input.")};
inline constexpr Mistake::Description targetInJugA{
    "target-in-jug-a",
    QT_TRANSLATE_NOOP("pourslide::Tr", "The target is in jug A, where this problem requires jug B.")};

} // namespace pourslide::mistakes
