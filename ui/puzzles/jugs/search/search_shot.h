#pragma once

#include "core/jugs/border.h"
#include "core/jugs/trace.h"
#include "ui/scenes/canvas.h"

namespace pourslide {

/// A trace with the indexes that its pictures need.
struct IndexedTrace {
    explicit IndexedTrace(jugs::Trace recorded);

    jugs::Trace trace;
    jugs::Border border;
    /// Each state's column in the tree: -1 for the chain from A, 1 for the chain from B, else 0.
    std::vector<std::int8_t> lanes;
};

enum class Standing { Unseen, Queued, Current, Done, Goal };

/// One instant of a search: `progress` of the way through an event.
struct SearchShot {
    SearchShot(const IndexedTrace& indexedTrace, Step event, double eventProgress);

    /// The try under way or last made on the current state.
    [[nodiscard]] std::optional<jugs::Attempt> attempt() const;
    /// How much of that try's arrow is drawn, and whether its verdict is out.
    [[nodiscard]] double reach() const;
    [[nodiscard]] bool isDecided() const { return reach() >= 1; }
    [[nodiscard]] Standing standingOf(jugs::NodeId id) const;
    /// The state whose operations the picture shows.
    [[nodiscard]] std::optional<jugs::NodeId> expanding() const;
    [[nodiscard]] bool isOnThePath() const;
    [[nodiscard]] bool hasFoundGoal() const;

    const IndexedTrace& indexed;
    const jugs::Trace& trace;
    jugs::Snapshot now; ///< A new state counts as found only once its arrow has arrived.
    double progress;
};

/// Paints a state's mark. Each standing has a shape of its own as well as a colour.
/// A state that would be a goal is a hollow star until it is tested.
void paintMark(const Canvas& canvas, QPointF centre, double radius, Standing standing, bool wouldBeGoal);

} // namespace pourslide
