#pragma once

#include "core/jugs/route.h"
#include "ui/puzzles/jugs/scene/jug_scene.h"
#include "ui/timelines/timeline.h"

namespace pourslide {

/// Jugs following a route.
class JugTimeline : public Timeline {
public:
    /// A null `route` shows the jugs at rest. `ending` appears with the last step.
    JugTimeline(const jugs::Puzzle& puzzle, std::shared_ptr<const jugs::Route> route,
                std::optional<SceneCard> ending = {});

    [[nodiscard]] Step length() const override { return m_route ? m_route->length() : 0; }
    [[nodiscard]] double secondsPerStep() const override { return 1.7; }
    [[nodiscard]] StepText text(Step step) const override;
    [[nodiscard]] QString describe(Step step) const override;
    [[nodiscard]] std::optional<Question> questionBefore(Step step) const override;
    void paint(const Canvas& canvas, Moment moment) const override;

private:
    [[nodiscard]] jugs::State stateAt(Step step) const {
        return m_route ? m_route->stateAt(step) : jugs::State{};
    }

    jugs::Puzzle m_puzzle;
    std::shared_ptr<const jugs::Route> m_route;
    std::optional<SceneCard> m_ending;
};

} // namespace pourslide
