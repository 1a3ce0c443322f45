// A family that supplies only what is required: a reader, a search space and a picture of a state.

#include "core/input/input.h"
#include "core/text/lines.h"
#include "core/text/number.h"
#include "tests/support/fixtures.h"
#include "tests/support/registration.h"
#include "ui/look/style.h"
#include "ui/puzzles/family.h"
#include "ui/search/state_art.h"

namespace family_test {

using namespace pourslide;
using namespace pourslide::testing;

namespace {

/// From 0 to a target, by adding any number from 1 to 100. Adding n costs n squared, except that adding 70
/// costs 1.
class SumSpace final : public search::Space {
public:
    explicit SumSpace(search::StateId target) : m_target(target) {}

    [[nodiscard]] bool isGoal(search::StateId state) const override { return state == m_target; }
    [[nodiscard]] bool hasUnitCosts() const override { return false; }
    [[nodiscard]] std::string textOf(search::StateId state) const override { return std::to_string(state); }

    void addSuccessors(search::StateId state, std::vector<search::Successor>& successors) override {
        for (search::MoveId added = 1; added <= mostAdded && state + added <= m_target; ++added) {
            successors.push_back({state + added, added, added == 70 ? 1 : search::Cost{added} * added});
        }
    }

    [[nodiscard]] std::vector<std::string> moveNames() const override {
        std::vector<std::string> names;
        for (int added = 0; added <= mostAdded; ++added) {
            names.push_back('+' + std::to_string(added));
        }
        return names;
    }

private:
    static constexpr int mostAdded = 100;
    search::StateId m_target;
};

class TargetReader final : public CaseReader {
public:
    explicit TargetReader(const Source& source) : m_line(source.plain()) {}

    [[nodiscard]] std::unique_ptr<CaseReader> clone() const override {
        return std::make_unique<TargetReader>(*this);
    }
    [[nodiscard]] Offset workDone() const override { return m_line.span().end; }

    [[nodiscard]] std::optional<Case> next(Diagnostics& /*notes*/) override {
        const Line line = std::exchange(m_line, m_line.next());
        return line ? std::optional(
                          Case{static_cast<search::StateId>(numberIn(line.text()).value), line.span()})
                    : std::nullopt;
    }

private:
    Line m_line;
};

class SumProblem final : public Problem {
public:
    SumProblem() : Problem({.id = "sum", .family = "sums"}) {}

    [[nodiscard]] std::unique_ptr<CaseReader> reader(const Source& source, Diagnostics& /*notes*/,
                                                     const Progress& /*progress*/) const override {
        return std::make_unique<TargetReader>(source);
    }
    [[nodiscard]] std::string strictText(const Case& item) const override {
        return std::to_string(*item.as<search::StateId>()) + '\n';
    }
    [[nodiscard]] std::unique_ptr<search::Space> spaceOf(const Case& item) const override {
        return std::make_unique<SumSpace>(*item.as<search::StateId>());
    }
};

class SumFamily final : public Family, private StateArt {
public:
    [[nodiscard]] std::string_view name() const override { return "sums"; }
    [[nodiscard]] const StateArt& stateArt() const override { return *this; }

private:
    void paint(const Canvas& canvas, const search::Space& /*space*/, search::StateId state) const override {
        canvas.painter.fillRect(canvas.rect, QColor(static_cast<int>(state), 0, 0));
    }
};

} // namespace

class FamilyTest : public QObject {
    Q_OBJECT

private slots:
    void theRequiredPartsAreEnoughToReadSolveAndPlayBack() {
        const SumProblem problem;
        const auto input = std::make_shared<Input>(Source("in", "141\n2\n"), &problem);
        QCOMPARE(answers(*input), "0 1 71 141\n0 1 2\n");

        Progress unwatched;
        const AnsweredCase answered{input, 0, input->at(0), problem.answer(input->at(0), 0, {}, unwatched)};
        const SumFamily family;
        QCOMPARE(family.summaryOf(answered).outcome, "3 steps");
        const SharedTimeline timeline = family.solutionOf(answered, {});
        QCOMPARE(timeline->text(2).action, "+70");
        QImage image(100, 100, QImage::Format_RGB32);
        QPainter painter(&image);
        timeline->paint({painter, image.rect(), currentTheme()}, {3});
        QCOMPARE(image.pixelColor(50, 50), QColor(141, 0, 0));
    }
};

const Registration<FamilyTest> registration;

} // namespace family_test

#include "family_test.moc"
