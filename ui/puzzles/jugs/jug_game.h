#pragma once

#include "core/jugs/game.h"
#include "ui/puzzles/game.h"
#include "ui/puzzles/jugs/scene/jug_marks.h"

namespace pourslide {

/// Jugs played by hand.
class JugGame final : public Game {
public:
    [[nodiscard]] std::string nameOf(const Case& item) const override;
    void begin(const Case& item) override;
    [[nodiscard]] bool canBeHelped() const override;
    void hint() override;
    void solve() override;
    [[nodiscard]] GameReport report() const override;
    [[nodiscard]] QString text() const override;
    [[nodiscard]] std::function<void()> actionOf(int key) override;
    Qt::CursorShape follow(const Gesture& gesture) override;
    [[nodiscard]] ModePanes buildPanes(SceneView& /*scene*/) override { return {}; }

private:
    [[nodiscard]] SharedTimeline timeline() const override;

    /// Ignores what would change nothing.
    void play(jugs::Operation operation);

    /// The marks of the present position.
    [[nodiscard]] JugMarks marks() const {
        return markedStep() == position() ? m_marks : JugMarks{m_marks.chosen};
    }
    void mark(const JugMarks& marks);

    jugs::Game m_game{{}};
    JugMarks m_marks;
};

} // namespace pourslide
