#pragma once

#include "ui/dialogs/file_flow.h"
#include "ui/dialogs/help_page.h"
#include "ui/puzzles/game.h"
#include "ui/search/search_plan.h"

#include <QWidget>

namespace pourslide {

/// A good case of an input, with its answer.
struct AnsweredCase {
    std::shared_ptr<const Input> input;
    CaseIndex index = 0;
    Case item;
    SharedAnswer answer; ///< Null while the first is being worked out.
};

/// A case in a few words, for the case list.
struct CaseSummary {
    QString name;    ///< "3 5 → 4"
    QString outcome; ///< "6 steps"
    std::optional<Glyph> glyph = Glyph::Check;
    Tone tone = Tone::Good;
};

/// A bundled input that teaches one point.
struct Example {
    QString file;           ///< In resources/examples.
    const char* title = ""; ///< Marked for translation.
    QString lesson;
    QString problem;                  ///< Its stored name; empty if it is to be detected.
    std::optional<SearchPlan> search; ///< Opens it in the Search tab.
};

/// What a family adds beneath the steps of a solution.
class AnswerPane : public QWidget {
public:
    /// Says whether it has anything to show for this case.
    virtual bool present(const AnsweredCase& answered) = 0;
};

/// All that the window needs of one family of puzzles. It has no state, so any thread may ask it for a
/// timeline.
class Family {
public:
    virtual ~Family() = default;

    /// The name of its folders.
    [[nodiscard]] virtual std::string_view name() const = 0;

    /// `answer` may be null.
    [[nodiscard]] virtual CaseSummary summaryOf(const Case& item, const Answer* answer) const = 0;

    /// How good an answer that takes work is: "26 moves, proven shortest".
    [[nodiscard]] virtual QString standingOf(const Answer& /*answer*/) const { return {}; }

    /// Plays the answer, or says why there is none.
    [[nodiscard]] virtual SharedTimeline solutionOf(const AnsweredCase& answered,
                                                    const PuzzleOptions& options) const = 0;

    /// Plays a case as a program answered it. `fault` says what is wrong with that, if anything.
    [[nodiscard]] virtual SharedTimeline claimOf(const AnsweredCase& answered, const std::any& claim,
                                                 const std::optional<SceneCard>& fault) const = 0;

    [[nodiscard]] virtual const StateArt& stateArt() const = 0;

    [[nodiscard]] virtual std::unique_ptr<Game> makeGame(Session& session) const = 0;

    /// Controls above the scene that edit the current case in the document's text, and whether they can.
    [[nodiscard]] virtual QWidget* makeEditor(Session& session) const = 0;
    [[nodiscard]] virtual bool canEdit(const Session& session) const = 0;

    /// Whether they need a row of their own, and do not fit beside the tabs.
    [[nodiscard]] virtual bool hasWideEditor() const { return false; }

    [[nodiscard]] virtual AnswerPane* makeAnswerPane(Session& /*session*/) const { return nullptr; }

    /// Entries beside File > New.
    virtual void addNewEntries(QMenu* /*menu*/, Session& /*session*/, FileFlow& /*files*/) const {}

    /// The first is its plainest, which `invitation()` offers on a button.
    [[nodiscard]] virtual std::vector<Example> examples() const = 0;
    [[nodiscard]] virtual QString invitation() const = 0;
    [[nodiscard]] virtual QString rulesInALine() const = 0;

    [[nodiscard]] virtual QList<HelpPage> helpPages() const = 0;
    [[nodiscard]] virtual QString helpFileOf(const Problem& /*problem*/) const {
        return helpPages().constFirst().file;
    }
};

/// In the order of the list in the top CMakeLists.txt.
[[nodiscard]] std::span<const Family* const> allFamilies();

[[nodiscard]] const Family& familyOf(const Problem& problem);

} // namespace pourslide
