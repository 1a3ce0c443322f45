#pragma once

#include "search.h"

namespace pourslide::jugs {

/// A side of the lattice: the states in which `jug` is empty, or full.
struct Wall {
    Jug jug = Jug::A;
    bool isFull = false;
};

inline constexpr std::array allWalls{Wall{Jug::A, false}, Wall{Jug::A, true}, Wall{Jug::B, false},
                                     Wall{Jug::B, true}};

/// The states of a search by where they lie. Every state that jugs can reach has one jug empty or full,
/// so it lies on a wall. A picture of a million states asks once for each few pixels of wall.
class Border {
public:
    Border(const Puzzle& puzzle, const std::vector<Node>& nodes);

    /// The first state found on `wall` in which the other jug holds from `least` to `most`.
    [[nodiscard]] std::optional<NodeId> earliest(Wall wall, Amount least, Amount most) const;

private:
    struct Side {
        std::vector<std::pair<Amount, NodeId>> states; ///< Sorted.
        std::vector<NodeId> earliestOfBlock;
    };

    std::array<Side, allWalls.size()> m_sides;
};

} // namespace pourslide::jugs
