#pragma once

#include "ui/puzzles/jugs/search/picture.h"
#include "ui/timelines/timeline.h"

namespace pourslide {

/// A recorded search, at one grain and in one picture. A coarse step plays its events in quick succession.
class SearchTimeline final : public Timeline {
public:
    SearchTimeline(std::shared_ptr<const IndexedTrace> indexed, jugs::Grain grain, PictureKind kind)
        : m_indexed(std::move(indexed)), m_grain(grain), m_kind(kind) {}

    [[nodiscard]] Step length() const override { return trace().length(m_grain); }
    [[nodiscard]] double secondsPerStep() const override;
    [[nodiscard]] StepText text(Step step) const override;
    [[nodiscard]] QString describe(Step step) const override;
    [[nodiscard]] std::optional<Question> questionBefore(Step step) const override;
    void paint(const Canvas& canvas, Moment moment) const override;
    /// Adds the pseudocode and the tables, which the window shows in panes.
    void paintAlone(const Canvas& canvas, Moment moment) const override;

    [[nodiscard]] const jugs::Trace& trace() const { return m_indexed->trace; }
    [[nodiscard]] jugs::Grain grain() const { return m_grain; }
    [[nodiscard]] SearchShot shotAt(Moment moment) const;
    /// The picture that `paint()` draws on a canvas with this rectangle and camera.
    [[nodiscard]] std::unique_ptr<Picture> pictureOf(const SearchShot& shot, const QRectF& rect,
                                                     const Camera& camera) const;

private:
    std::shared_ptr<const IndexedTrace> m_indexed;
    jugs::Grain m_grain;
    PictureKind m_kind;
};

/// The most states that the search view traces.
inline constexpr std::size_t mostTracedStates = 1'000'000;

/// Null if the search finds more than `mostStates`. Throws `Cancelled`.
[[nodiscard]] std::shared_ptr<const IndexedTrace> traceOf(const jugs::Puzzle& puzzle,
                                                          const jugs::OperationOrder& order,
                                                          std::size_t mostStates, Progress& progress);

[[nodiscard]] QString tooManyStatesMessage();
[[nodiscard]] QString onlyTwoJugsMessage();

} // namespace pourslide
