#pragma once

#include "core/judge/run/stress.h"
#include "ui/model/preferences.h"
#include "ui/model/selection.h"
#include "ui/puzzles/jugs/scene/jug_scene.h"

namespace pourslide {

/// Judges outputs and programs against the open input, and plays the user's answer while the Check view
/// shows.
class CheckView : public QObject {
    Q_OBJECT
public:
    CheckView(Document& document, Selection& selection, Player& player, Tasks& tasks,
              Preferences& preferences);

    /// The verdict on the open input; null if there is none.
    [[nodiscard]] std::shared_ptr<const Trial> trial() const;
    /// What a stress test found, until it is opened or something else is checked.
    [[nodiscard]] const std::shared_ptr<const Trial>& found() const { return m_found; }
    /// What there is to say apart from a verdict: a passed stress test, or the compiler's errors.
    [[nodiscard]] const std::optional<SceneCard>& message() const { return m_message; }
    [[nodiscard]] const QString& compilerErrors() const { return m_compilerErrors; }

    // All of these show the Check view and work in the background.
    void checkFile(const QString& path);
    void checkText(const QString& text);
    /// Both use the program that the preferences name.
    void runProgram();
    void runStress();

    /// Makes the input that the stress test found the open one.
    void openFound();

signals:
    void changed();

private:
    void start(const QString& title, const Tasks::Work& work);
    /// Judges the output of the trial that `make` gives.
    void judge(const std::function<Trial(Progress&)>& make, bool goesToFailure);
    void adopt(std::shared_ptr<const Trial> trial, bool goesToFailure);
    void judgeAgain();
    void present(Player::Start start);

    Document& m_document;
    Selection& m_selection;
    Player& m_player;
    Tasks& m_tasks;
    Preferences& m_preferences;
    Tasks::Handle m_working;
    std::shared_ptr<const Trial> m_trial;
    std::shared_ptr<const Trial> m_found;
    std::optional<SceneCard> m_message;
    QString m_compilerErrors;
    CheckOptions m_judgedWith;
    std::uint64_t m_nextSeed = 1;
};

} // namespace pourslide
