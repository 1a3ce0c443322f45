#pragma once

#include "core/jugs/game.h"
#include "ui/puzzles/game.h"
#include "ui/puzzles/jugs/jug_advisor.h"
#include "ui/puzzles/jugs/scene/jug_marks.h"

namespace pourslide {

/// Jugs played by hand.
class JugGame final : public Game {
public:
    explicit JugGame(Jobs& jobs) : m_advisor(jobs, [this] { emit changed(); }) {}

    [[nodiscard]] std::string nameOf(const Case& item) const override;
    [[nodiscard]] bool isWonAt(Step step) const override { return m_task.isGoal(m_course->amountsAt(step)); }
    [[nodiscard]] bool canBeHelped() const override;
    void hint() override;
    void solve() override;
    [[nodiscard]] GameReport report() const override;
    [[nodiscard]] QString text() const override;
    [[nodiscard]] QString movesText(Step count) const override;
    [[nodiscard]] std::function<void()> actionOf(int key) override;
    Qt::CursorShape follow(const Gesture& gesture) override;
    [[nodiscard]] ModePanes buildPanes(SceneView& /*scene*/) override { return {}; }

private:
    void begin(const Case& item, const QString& moves) override;
    [[nodiscard]] Step length() const override { return m_course->length(); }
    [[nodiscard]] SharedTimeline timeline() const override;

    /// What the best way from some step costs, in steps or in water, and how it starts.
    struct Way {
        jugs::Amount cost = 0;
        std::optional<jugs::Operation> first; ///< Nothing at the goal.
    };

    /// Nothing if there is none, or it is not known.
    [[nodiscard]] std::optional<Way> wayFrom(Step step) const;
    [[nodiscard]] QString instructions() const;
    void takeCourse();

    /// Ignores what would change nothing.
    void play(jugs::Operation operation);

    /// The marks of the present position.
    [[nodiscard]] JugMarks marks() const {
        return markedStep() == position() ? m_marks : JugMarks{m_marks.chosen};
    }
    void mark(const JugMarks& marks);

    jugs::Task m_task;
    std::optional<jugs::Game> m_closedForm;    ///< Holds the moves where it can, since there may be 10^18.
    std::vector<jugs::Operation> m_operations; ///< Holds them otherwise.
    std::shared_ptr<const jugs::Course> m_course;
    mutable JugAdvisor m_advisor;
    JugMarks m_marks;
};

} // namespace pourslide
