#pragma once

#include "ui/puzzles/jugs/search/search_shot.h"

#include <memory>

namespace pourslide {

enum class PictureKind { Lattice, Tree };

/// The part of a picture that shows in an area. Places in the picture are shares, from 0 to 1.
struct Viewport {
    QRectF area;
    QSizeF size;    ///< Of the whole picture, zoomed.
    QPointF centre; ///< The place in the middle of the area.

    /// Keeps the picture's edges from coming inside the area.
    Viewport(const QRectF& shownIn, QSizeF wholeSize, QPointF wantedCentre);

    [[nodiscard]] QPointF toCanvas(QPointF place) const;
    [[nodiscard]] QPointF toPlace(QPointF point) const;
};

/// One instant of a search, laid out in a rectangle. It refers to the shot, which must outlive it.
class Picture {
public:
    virtual ~Picture() = default;

    [[nodiscard]] virtual const Viewport& viewport() const = 0;
    /// The state under `point`, among those found so far.
    [[nodiscard]] virtual std::optional<jugs::NodeId> stateAt(QPointF point) const = 0;
    virtual void paint(const Canvas& canvas) const = 0;
};

/// State (a, b) as the point (a, b). `unit` scales marks and text.
[[nodiscard]] std::unique_ptr<Picture> latticePicture(const SearchShot& shot, const QRectF& rect,
                                                      const Camera& camera, double unit);
/// The states in rows by depth.
[[nodiscard]] std::unique_ptr<Picture> treePicture(const SearchShot& shot, const QRectF& rect,
                                                   const Camera& camera, double unit);

/// The hops of the answer that show in a shot: hop h leads from `path[h - 1]` to `path[h]`.
struct PathHop {
    bool isRead = false; ///< Read forwards, and not just walked back over.
    double drawn = 1;    ///< Less than 1 for the hop under way.
};
[[nodiscard]] std::optional<PathHop> pathHop(const SearchShot& shot, Step hop);

/// Draws a hop: dashed towards the parent while walking back, solid towards the child once read.
void paintHop(const Canvas& canvas, QLineF parentToChild, PathHop hop, double width);

/// `line` with `gap` taken off both ends; nothing if that leaves none.
[[nodiscard]] std::optional<QLineF> shortened(QLineF line, double gap);

} // namespace pourslide
