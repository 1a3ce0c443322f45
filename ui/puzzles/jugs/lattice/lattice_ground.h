#pragma once

#include "ui/puzzles/jugs/lattice/lattice.h"
#include "ui/search/picture.h"

namespace pourslide {

/// A lattice as it lies in a frame: its walls, grid and axes, under whatever a search draws on it.
class LatticeGround {
public:
    /// Both must outlive it.
    LatticeGround(const jugs::Task& task, const Lattice& lattice, const PictureFrame& frame);

    [[nodiscard]] const Viewport& viewport() const { return m_view; }
    [[nodiscard]] QPointF pointOf(const jugs::Amounts& held) const {
        return m_view.toCanvas(m_lattice.placeOf(held));
    }
    /// Of a state's mark.
    [[nodiscard]] double radius() const { return m_radius; }
    /// The part of `line` that is in or near the view. Zoomed far in, a line is thousands of pixels long.
    [[nodiscard]] std::optional<QLineF> clipped(const QLineF& line) const;

    void paint(const Canvas& canvas) const;

private:
    /// The distance between neighbouring amounts of a jug.
    [[nodiscard]] double pitchOf(jugs::Jug jug) const;
    void paintLine(const Canvas& canvas, jugs::Jug jug, jugs::Amount amount, const QPen& pen) const;
    void paintUnseen(const Canvas& canvas) const;
    void paintAxis(const Canvas& canvas, jugs::Jug jug) const;

    const jugs::Task& m_task;
    const Lattice& m_lattice;
    PictureFrame m_frame;
    Viewport m_view;
    double m_radius;
};

} // namespace pourslide
