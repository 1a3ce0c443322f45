#pragma once

#include "core/jugs/task.h"

#include <QLineF>
#include <QSizeF>

namespace pourslide {

/// A side of the lattice: the states in which `jug` is empty, or full.
struct Wall {
    jugs::Jug jug = jugs::Jug::A;
    bool isFull = false;

    [[nodiscard]] std::size_t index() const { return (2 * indexOf(jug)) + (isFull ? 1 : 0); }
};

/// The states of two jugs as a square grid, or of three with no tap as a triangular one. Every state but the
/// start has a jug empty or full, so it lies on a wall. Places are shares of the whole, from 0 to 1.
class Lattice {
public:
    [[nodiscard]] static bool exists(const jugs::Task& task) {
        return task.count == 2 || (task.count == 3 && !task.hasTap);
    }

    explicit Lattice(const jugs::Task& task);

    /// The jugs of the two axes. Of three, the largest holds the rest.
    [[nodiscard]] jugs::Jug across() const { return m_across; }
    [[nodiscard]] jugs::Jug up() const { return m_up; }
    /// Width over height; nothing if any will do.
    [[nodiscard]] std::optional<double> aspect() const;
    /// The width that an amount of one takes, and the height.
    [[nodiscard]] QSizeF pitch() const;

    [[nodiscard]] QPointF placeOf(double acrossAmount, double upAmount) const;
    [[nodiscard]] QPointF placeOf(const jugs::Amounts& held) const;
    /// Nothing if the jugs cannot hold these.
    [[nodiscard]] std::optional<jugs::Amounts> stateAt(jugs::Amount acrossAmount,
                                                       jugs::Amount upAmount) const;

    /// A place between the walls.
    [[nodiscard]] QPointF middle() const;
    /// The states in which `jug` holds `amount`; nothing if there are none.
    [[nodiscard]] std::optional<QLineF> lineOf(jugs::Jug jug, jugs::Amount amount) const;

    /// A wall that both lie on.
    [[nodiscard]] std::optional<Wall> wallOf(const jugs::Amounts& one, const jugs::Amounts& other) const;
    /// The jug whose amount tells the states of a wall apart.
    [[nodiscard]] jugs::Jug along(Wall wall) const { return wall.jug == m_across ? m_up : m_across; }

private:
    [[nodiscard]] double spanOf(jugs::Jug jug) const {
        return static_cast<double>(std::max<jugs::Amount>(1, m_task.capacity[jug]));
    }

    jugs::Task m_task;
    jugs::Jug m_across = jugs::Jug::A;
    jugs::Jug m_up = jugs::Jug::B;
    std::optional<jugs::Jug> m_rest;
    double m_slant = 0; ///< The share of the width that the upward axis leans by.
};

} // namespace pourslide
