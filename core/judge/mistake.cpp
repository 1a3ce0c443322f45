#include "core/judge/mistake.h"

#include "core/text/tr.h"

#include <array>

namespace pourslide {
namespace {

struct Entry {
    const char* id;
    const char* advice;
};

/// In the order of `Mistake`.
constexpr std::array entries{
    Entry{
        "blank-line-after-last",
        QT_TRANSLATE_NOOP(
            "pourslide::Tr",
            "A blank line after the last case. Print the empty line before each case but the first, not after each.")},
    Entry{"no-blank-line-between",
          QT_TRANSLATE_NOOP("pourslide::Tr",
                            "No blank line between cases. Print one before each case but the first.")},
    Entry{
        "trailing-spaces",
        QT_TRANSLATE_NOOP("pourslide::Tr",
                          "Trailing spaces. Print a space before each item but the first, not after each.")},
    Entry{"blank-trimmed",
          QT_TRANSLATE_NOOP(
              "pourslide::Tr",
              "The blank is trimmed from the end of a row. It is a cell, so such a row ends in two spaces.")},
    Entry{"misspelt",
          QT_TRANSLATE_NOOP(
              "pourslide::Tr",
              "Misspelt text. Copy the words from the statement, with their capitals and punctuation.")},
    Entry{"numbered-from-zero",
          QT_TRANSLATE_NOOP("pourslide::Tr", "Numbering from 0. The first case is Puzzle #1.")},
    Entry{"above-below-swapped",
          QT_TRANSLATE_NOOP("pourslide::Tr",
                            "A and B are swapped. A takes the tile above the blank, so the blank moves up.")},
    Entry{"left-right-swapped",
          QT_TRANSLATE_NOOP(
              "pourslide::Tr",
              "L and R are swapped. L takes the tile left of the blank, so the blank moves left.")},
    Entry{
        "moves-reversed",
        QT_TRANSLATE_NOOP(
            "pourslide::Tr",
            "All four moves are reversed. A letter names the tile that slides, so it is the way the blank goes.")},
    Entry{"first-line-only",
          QT_TRANSLATE_NOOP(
              "pourslide::Tr",
              "Moves are read from the first line only. They run on over any number of lines, up to the 0.")},
    Entry{"illegal-skipped",
          QT_TRANSLATE_NOOP(
              "pourslide::Tr",
              "An illegal move is skipped. One illegal move means that there is no final configuration.")},
    Entry{"illegal-forgotten",
          QT_TRANSLATE_NOOP(
              "pourslide::Tr",
              "An illegal move is forgotten. Remember it until the case is printed, whatever moves follow.")},
    Entry{
        "state-left-over",
        QT_TRANSLATE_NOOP(
            "pourslide::Tr",
            "State left over from the previous case. Reset every flag, buffer, queue and map for each case.")},
    Entry{"success-when-impossible",
          QT_TRANSLATE_NOOP("pourslide::Tr",
                            "Success on an unsolvable case. If the queue runs dry, print impossible.")},
    Entry{
        "pours-reversed",
        QT_TRANSLATE_NOOP(
            "pourslide::Tr",
            "Pours the wrong way round. The first jug named is the source, and the second the destination.")},
    Entry{"jugs-swapped",
          QT_TRANSLATE_NOOP("pourslide::Tr",
                            "Jugs A and B are swapped. A is the first capacity in the input.")},
    Entry{"target-in-jug-a",
          QT_TRANSLATE_NOOP("pourslide::Tr", "The target is in jug A, where this problem requires jug B.")},
    Entry{"debug-output",
          QT_TRANSLATE_NOOP("pourslide::Tr", "Debug output. Remove it, or print it to standard error.")},
    Entry{
        "cut-short",
        QT_TRANSLATE_NOOP(
            "pourslide::Tr",
            "Output cut short. Read cases up to the end of the input, and check that the program does not stop early.")},
};
static_assert(entries.size() == static_cast<std::size_t>(Mistake::CutShort) + 1);

} // namespace

QString idOf(Mistake mistake) {
    return entries[static_cast<std::size_t>(mistake)].id;
}

QString adviceOn(Mistake mistake) {
    return Tr::tr(entries[static_cast<std::size_t>(mistake)].advice);
}

} // namespace pourslide
