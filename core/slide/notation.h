#pragma once

#include "core/slide/grid.h"

namespace pourslide::slide {

/// Judges name the way the blank goes, and players the way the tile goes, so a letter may mean opposite
/// moves.
enum class Notation : std::uint8_t {
    Ablr,       ///< "BR": where the tile lies that slides, as in UVa 227. The engines' own letters.
    BlankWay,   ///< "DR"
    TileWay,    ///< "UL", with runs counted: "U2L3"
    TileNumbers ///< "5 8"
};

/// As options and settings name them, in the order of `Notation`.
/// The type is written out because MinGW GCC 12 puts an array of deduced type into two sections that clash.
inline constexpr std::array<const char*, 4> notationNames{"ablr", "blank", "tile", "numbers"};

[[nodiscard]] std::optional<Notation> notationNamed(std::string_view name);

/// One move, which is about to be made on `board`.
[[nodiscard]] std::string spelt(const Grid& board, Move move, Notation notation,
                                Faces faces = Faces::Numbers);

/// Legal moves from `board`.
[[nodiscard]] std::string spelt(Grid board, std::string_view letters, Notation notation,
                                Faces faces = Faces::Numbers);

/// The letters of moves in `Notation::TileWay`, up to the first character that is none, and at most `most`.
[[nodiscard]] std::string lettersOfTileWay(std::string_view text, std::size_t most);

/// The move that sends the blank Up, Down, Left or Right, by that upper-case letter.
[[nodiscard]] std::optional<Move> moveOfBlank(char letter);

} // namespace pourslide::slide
