#pragma once

#include "core/judge/mistake.h"

namespace pourslide::mistakes {

inline constexpr Mistake::Description numberedFromZero{
    "numbered-from-zero",
    QT_TRANSLATE_NOOP("pourslide::Tr", "Numbering from 0. The first case is Puzzle #1.")};
inline constexpr Mistake::Description aboveBelowSwapped{
    "above-below-swapped",
    QT_TRANSLATE_NOOP("pourslide::Tr",
                      "A and B are swapped. A takes the tile above the blank, so the blank moves up.")};
inline constexpr Mistake::Description leftRightSwapped{
    "left-right-swapped",
    QT_TRANSLATE_NOOP("pourslide::Tr",
                      "L and R are swapped. L takes the tile left of the blank, so the blank moves left.")};
inline constexpr Mistake::Description movesReversed{
    "moves-reversed",
    QT_TRANSLATE_NOOP(
        "pourslide::Tr",
        "All four moves are reversed. A letter names the tile that slides, so it is the way the blank goes.")};
inline constexpr Mistake::Description firstLineOnly{
    "first-line-only",
    QT_TRANSLATE_NOOP(
        "pourslide::Tr",
        "Moves are read from the first line only. They run on over any number of lines, up to the 0.")};
inline constexpr Mistake::Description illegalSkipped{
    "illegal-skipped",
    QT_TRANSLATE_NOOP(
        "pourslide::Tr",
        "An illegal move is skipped. One illegal move means that there is no final configuration.")};
inline constexpr Mistake::Description illegalForgotten{
    "illegal-forgotten",
    QT_TRANSLATE_NOOP(
        "pourslide::Tr",
        "An illegal move is forgotten. Remember it until the case is printed, whatever moves follow.")};

} // namespace pourslide::mistakes
