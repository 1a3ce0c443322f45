#pragma once

#include "core/run/marking.h"
#include "ui/model/file_watch.h"
#include "ui/tabs/check/checked_trace.h"
#include "ui/tabs/check/chosen_program.h"
#include "ui/tabs/search/search_tab.h"

namespace pourslide {

/// The Check menu's actions that also have a button.
struct CheckActions {
    QAction* chooseFormat = nullptr;
    QAction* openOutput = nullptr;
    QAction* pasteOutput = nullptr;
    QAction* chooseProgram = nullptr;
    QAction* run = nullptr;
    QAction* stress = nullptr;
    QAction* openFound = nullptr;
    QAction* openTrace = nullptr;
    QAction* showTrace = nullptr;
    QAction* raceTrace = nullptr;
};

/// Judges outputs and programs against the open input, and plays the user's answer.
class CheckTab final : public Tab {
public:
    CheckTab(Session& session, SearchTab& search);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] bool suits(const Problem& problem) const override;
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

    /// What a stress test found besides: a Presentation Error, or the run that has its notes.
    [[nodiscard]] const std::shared_ptr<const Trial>& aside() const { return m_aside; }
    /// The first of `found()`, `trial()` and `aside()` that there is.
    [[nodiscard]] std::shared_ptr<const Trial> foremost() const {
        return m_found ? m_found : trial() ? trial() : m_aside;
    }

    /// The user's own search, from the foremost trial or from a file.
    [[nodiscard]] CheckedTrace& trace() { return m_trace; }
    [[nodiscard]] bool isTraceOfOpenInput() const { return m_trace.input() == m_session.document.input(); }
    /// Shows it in the Search tab. If it comes from a stress test, that run's input is opened first.
    void showTrace(bool races);

    // All of these show this tab and work in the background.
    void checkFile(const QString& path);
    void checkTraceFile(const QString& path);
    void checkText(const QString& text);
    /// Both use the program that the preferences name, and run again whenever its file is saved.
    void runProgram();
    void runStress();

    /// Makes the input that the stress test found the open one.
    void openFound();
    /// Opens the input that a student's program fails on, or shows why it was not run. It does not run it
    /// again.
    void showGrade(const Grade& grade);

private:
    enum class Job { None, Run, Stress };

    /// The preferences, as they apply to the open input.
    [[nodiscard]] TrialOptions options() const;
    void start(Job job);
    [[nodiscard]] Jobs::Work running();
    [[nodiscard]] Jobs::Work stressing();
    /// Looks for the line at fault, while the verdict already shows.
    void examine(const Program& program, const std::shared_ptr<const Trial>& trial);
    void showStress(const StressResult& result, const StressOptions& options, const QString& problem);
    void openInputOf(const Trial& run, const std::function<void()>& whenOpen);
    void showRun(int run, int runs);
    void showMessage(const SceneCard& message);
    void stopProgram();
    /// Judges the output of the trial that `make` gives.
    void judge(const std::function<Trial(Progress&)>& make, bool goesToFailure);
    void adopt(std::shared_ptr<const Trial> trial, bool goesToFailure);
    void judgeAgain(bool goesToFailure = false);
    /// Has the input read as `problem`, which an output suggests, or as the detected problem if that is null.
    void assumeProblem(const Problem* problem);
    void present(Player& player, Player::Start start) override;

    Session& m_session;
    SearchTab& m_search;
    CheckedTrace m_trace;
    CheckActions m_actions;
    Jobs::Handle m_judging;
    Jobs::Handle m_running;
    Job m_job = Job::None;
    bool m_awaitsVerdict = false;
    ChosenProgram m_program;
    FileWatch m_watch;
    std::shared_ptr<const Trial> m_trial;
    std::shared_ptr<const Trial> m_beforeStress; ///< Its verdicts stay in the case list during a stress test.
    std::shared_ptr<const Trial> m_found;
    std::shared_ptr<const Trial> m_aside;
    std::optional<SceneCard> m_message;
    QString m_compilerErrors;
    CheckOptions m_judgedWith;
    std::uint64_t m_seed =
        1; ///< It moves on once a test has passed, so a mended program meets the same inputs.
};

} // namespace pourslide
