#pragma once

#include <QByteArray>

namespace pourslide::bench {

/// Random coprime capacities with B up to 1000, and a target up to B.
[[nodiscard]] QByteArray coprimeJugCases(int count);
/// Random boards, each with this many random legal moves in lines of 80.
[[nodiscard]] QByteArray boardCases(int count, int moves);

} // namespace pourslide::bench
