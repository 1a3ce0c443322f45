#include "core/text/tr.h"
#include "core/text/wording.h"
#include "ui/puzzles/family.h"
#include "ui/puzzles/slide/board_game.h"
#include "ui/puzzles/slide/slide_timeline.h"

namespace pourslide {

namespace {

class MarkedBoardTimeline final : public SlideCaseTimeline {
public:
    MarkedBoardTimeline(const std::shared_ptr<const Input>& input, const SlideCase& item,
                        const std::string& claimed)
        : SlideCaseTimeline(input, item) {
        const auto board = item.replay->finalBoard();
        for (std::size_t cell = 0; board && cell < claimed.size(); ++cell) {
            m_wrong[cell] = claimed[cell] != board->cells()[cell];
        }
    }

    [[nodiscard]] StepText text(Step step) const override {
        StepText text = SlideCaseTimeline::text(step);
        if (step == length() && m_wrong.any()) {
            text.caption = Tr::tr("This is the right board. Your output differs in the %1 marked cells.")
                               .arg(m_wrong.count());
            text.tone = Tone::Bad;
        }
        return text;
    }

protected:
    [[nodiscard]] BoardShot shotAt(Moment moment) const override {
        BoardShot shot = SlideCaseTimeline::shotAt(moment);
        shot.wrong = moment == Moment{length()} ? m_wrong : CellSet();
        return shot;
    }

private:
    CellSet m_wrong;
};

class SlideFamily final : public Family {
public:
    [[nodiscard]] std::string_view name() const override { return "slide"; }

    [[nodiscard]] CaseSummary summaryOf(const Case& item, const Answer* /*answer*/) const override {
        const slide::Replay& replay = *item.as<SlideCase>()->replay;
        const QString name =
            QString::fromLatin1(QByteArrayView(replay.start().row(0))).replace(' ', '_') + u'…';
        if (replay.illegalStep()) {
            return {name, Tr::tr("illegal"), Glyph::None, Tone::Warning};
        }
        return {name, wording::moves(replay.length())};
    }

    [[nodiscard]] SharedTimeline solutionOf(const AnsweredCase& answered,
                                            const PuzzleOptions& /*options*/) const override {
        return std::make_shared<SlideCaseTimeline>(answered.input, *answered.item.as<SlideCase>());
    }

    [[nodiscard]] SharedTimeline claimOf(const AnsweredCase& answered, const std::any& claim,
                                         const std::optional<SceneCard>& /*fault*/) const override {
        const auto* cells = std::any_cast<std::string>(&claim);
        return std::make_shared<MarkedBoardTimeline>(answered.input, *answered.item.as<SlideCase>(),
                                                     cells != nullptr ? *cells : std::string());
    }

    [[nodiscard]] std::unique_ptr<Game> makeGame(Session& session) const override {
        return std::make_unique<BoardGame>(session);
    }
    [[nodiscard]] QWidget* makeEditor(Session& /*session*/) const override { return new QWidget; }
    [[nodiscard]] bool canEdit(const Session& /*session*/) const override { return false; }

    [[nodiscard]] std::vector<Example> examples() const override {
        return {
            {"slide", QT_TRANSLATE_NOOP("pourslide::Tr", "Sliding puzzle: the four moves"),
             Tr::tr("A, B, L and R name the tile that slides: above, below, left or right of the blank.")},
            {"illegal-move", QT_TRANSLATE_NOOP("pourslide::Tr", "Sliding puzzle: an illegal move"),
             Tr::tr("One illegal move ends the case, but a program must still read on to the closing 0.")},
            {"blank-at-end",
             QT_TRANSLATE_NOOP("pourslide::Tr", "Sliding puzzle: a blank at the end of a row"),
             Tr::tr("The blank is a cell, so the fourth row of the output ends in two spaces.")},
        };
    }

    [[nodiscard]] QString invitation() const override { return Tr::tr("Try the Sliding Puzzle"); }
    [[nodiscard]] QList<HelpPage> helpPages() const override { return {{"slide", Tr::tr("Sliding puzzle")}}; }
};

} // namespace

namespace families {

const Family& slide() {
    static const SlideFamily family;
    return family;
}

} // namespace families

} // namespace pourslide
