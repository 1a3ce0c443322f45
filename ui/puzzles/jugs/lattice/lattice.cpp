#include "ui/puzzles/jugs/lattice/lattice.h"

#include <algorithm>
#include <numbers>

namespace pourslide {

using jugs::Amount;
using jugs::Jug;

Lattice::Lattice(const jugs::Task& task) : m_task(task) {
    if (task.count == 3) {
        std::array order{Jug::A, Jug::B, Jug{2}};
        std::ranges::stable_sort(order, std::greater(), [&](Jug jug) { return task.capacity[jug]; });
        m_rest = order[0];
        m_across = order[1];
        m_up = order[2];
        m_slant = std::max(0.12, spanOf(m_up) / ((2 * spanOf(m_across)) + spanOf(m_up)));
    }
}

std::optional<double> Lattice::aspect() const {
    return m_rest ? std::optional(1 / (m_slant * std::numbers::sqrt3)) : std::nullopt;
}

QSizeF Lattice::pitch() const {
    return {(1 - m_slant) / spanOf(m_across), 1 / spanOf(m_up)};
}

QPointF Lattice::placeOf(double acrossAmount, double upAmount) const {
    const double height = upAmount * pitch().height();
    return {(acrossAmount * pitch().width()) + (height * m_slant), 1 - height};
}

QPointF Lattice::placeOf(const jugs::Amounts& held) const {
    return placeOf(static_cast<double>(held[m_across]), static_cast<double>(held[m_up]));
}

std::optional<jugs::Amounts> Lattice::stateAt(Amount acrossAmount, Amount upAmount) const {
    jugs::Amounts held;
    held[m_across] = acrossAmount;
    held[m_up] = upAmount;
    if (m_rest) {
        held[*m_rest] = m_task.water() - acrossAmount - upAmount;
    }
    const bool fits = std::ranges::all_of(
        m_task.jugs(), [&](Jug jug) { return held[jug] >= 0 && held[jug] <= m_task.capacity[jug]; });
    return fits ? std::optional(held) : std::nullopt;
}

std::optional<QLineF> Lattice::lineOf(Jug jug, Amount amount) const {
    const jugs::Amounts& capacity = m_task.capacity;
    const Jug free = along({jug});
    Amount least = 0;
    Amount most = capacity[free];
    const Amount shared = m_task.water() - amount; // Between the other two, if there are three.
    if (m_rest) {
        least = std::max(least, shared - capacity[jug == *m_rest ? m_up : *m_rest]);
        most = std::min(most, shared);
    }
    if (least > most || amount > capacity[jug]) {
        return std::nullopt;
    }
    const auto end = [&](Amount own) {
        return placeOf(
            *(jug == m_across ? stateAt(amount, own) : stateAt(own, jug == m_up ? amount : shared - own)));
    };
    return QLineF(end(least), end(most));
}

QPointF Lattice::middle() const {
    const double filled =
        m_rest ? static_cast<double>(m_task.water()) / (spanOf(m_across) + spanOf(m_up) + spanOf(*m_rest))
               : 0.5;
    return placeOf(filled * spanOf(m_across), filled * spanOf(m_up));
}

std::optional<Wall> Lattice::wallOf(const jugs::Amounts& one, const jugs::Amounts& other) const {
    for (const Jug jug : m_task.jugs()) {
        if (one[jug] == other[jug] && (one[jug] == 0 || one[jug] == m_task.capacity[jug])) {
            return Wall{jug, one[jug] > 0};
        }
    }
    return std::nullopt;
}

} // namespace pourslide
