#pragma once

#include "core/judge/run/stress.h"
#include "ui/tabs/tab.h"

namespace pourslide {

/// The Check menu's actions that also have a button.
struct CheckActions {
    QAction* openOutput = nullptr;
    QAction* pasteOutput = nullptr;
    QAction* chooseProgram = nullptr;
    QAction* run = nullptr;
    QAction* stress = nullptr;
    QAction* openFound = nullptr;
};

/// Judges outputs and programs against the open input, and plays the user's answer.
class CheckTab final : public Tab {
public:
    explicit CheckTab(Session& session);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] bool showsEditor() const override { return false; }
    void amend(CaseSummary& summary, CaseIndex index) const override;
    void addMenu(QMenuBar* bar, FileFlow& files) override;
    [[nodiscard]] ModePanes buildPanes(SceneView& scene) override;

    /// Comparing a long answer is work that a hidden pane need not do.
    [[nodiscard]] bool isShowing() const { return player() != nullptr; }

    /// The verdict on the open input; null if there is none.
    [[nodiscard]] std::shared_ptr<const Trial> trial() const;
    /// What a stress test found, until it is opened or something else is checked.
    [[nodiscard]] const std::shared_ptr<const Trial>& found() const { return m_found; }
    /// What there is to say apart from a verdict: a passed stress test, or the compiler's errors.
    [[nodiscard]] const std::optional<SceneCard>& message() const { return m_message; }
    [[nodiscard]] const QString& compilerErrors() const { return m_compilerErrors; }

    // All of these show this tab and work in the background.
    void checkFile(const QString& path);
    void checkText(const QString& text);
    /// Both use the program that the preferences name.
    void runProgram();
    void runStress();

    /// Makes the input that the stress test found the open one.
    void openFound();

private:
    void start(const QString& title, const Tasks::Work& work);
    /// Judges the output of the trial that `make` gives.
    void judge(const std::function<Trial(Progress&)>& make, bool goesToFailure);
    void adopt(std::shared_ptr<const Trial> trial, bool goesToFailure);
    void judgeAgain(bool goesToFailure = false);
    /// For an output that shows the input to be another problem's than was detected.
    void judgeAs(const Problem& problem, std::shared_ptr<const Trial> trial);
    void present(Player& player, Player::Start start) override;

    Session& m_session;
    CheckActions m_actions;
    Tasks::Handle m_working;
    std::shared_ptr<const Trial> m_trial;
    std::shared_ptr<const Trial> m_found;
    std::optional<SceneCard> m_message;
    QString m_compilerErrors;
    CheckOptions m_judgedWith;
    std::uint64_t m_nextSeed = 1;
};

} // namespace pourslide
