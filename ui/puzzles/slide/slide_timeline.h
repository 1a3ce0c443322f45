#pragma once

#include "core/judge/input.h"
#include "core/problems/slide/slide_case.h"
#include "ui/puzzles/slide/board_scene.h"
#include "ui/timelines/timeline.h"

namespace pourslide {

/// A board following its moves.
class SlideTimeline : public Timeline {
public:
    explicit SlideTimeline(std::shared_ptr<const slide::Replay> replay, TileFaces faces = TileFaces::AsTyped);

    [[nodiscard]] Step length() const override { return m_replay->length(); }
    [[nodiscard]] double secondsPerStep() const override { return 0.55; }
    [[nodiscard]] StepText text(Step step) const override;
    [[nodiscard]] QString describe(Step step) const override;
    [[nodiscard]] std::optional<Question> questionBefore(Step step) const override;
    void paint(const Canvas& canvas, Moment moment) const override;

protected:
    [[nodiscard]] const slide::Replay& replay() const { return *m_replay; }
    [[nodiscard]] virtual BoardShot shotAt(Moment moment) const;

private:
    std::shared_ptr<const slide::Replay> m_replay;
    TileFaces m_faces;
};

/// The moves of a case in an input, which knows where each of them was typed.
class SlideCaseTimeline : public SlideTimeline {
public:
    SlideCaseTimeline(std::shared_ptr<const Input> input, CaseIndex index);

    [[nodiscard]] StepText text(Step step) const override;
    [[nodiscard]] std::optional<Span> sourceOf(Step step) const override;

private:
    std::shared_ptr<const Input> m_input;
    SlideCase m_case;
};

} // namespace pourslide
