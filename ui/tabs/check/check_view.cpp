#include "ui/tabs/check/check_view.h"

#include "core/judge/run/toolchain.h"
#include "core/text/files.h"
#include "core/text/tr.h"
#include "ui/tabs/check/claim_timeline.h"
#include "ui/timelines/notice_timeline.h"

#include <QFileInfo>

namespace pourslide {

CheckView::CheckView(Document& document, Selection& selection, Player& player, Tasks& tasks,
                     Preferences& preferences)
    : m_document(document), m_selection(selection), m_player(player), m_tasks(tasks),
      m_preferences(preferences) {
    connect(&selection, &Selection::timelineWanted, this, &CheckView::present);
    connect(&document, &Document::reread, this, &CheckView::judgeAgain);
    connect(&preferences, &Preferences::changed, this, [this] {
        if (m_preferences.trialOptions().check != m_judgedWith) {
            judgeAgain();
        }
    });
    connect(&document, &Document::opened, this, [this] {
        m_working.cancel();
        m_message.reset();
        adopt(nullptr, false);
    });
}

std::shared_ptr<const Trial> CheckView::trial() const {
    return m_trial && m_trial->input == m_document.input() ? m_trial : nullptr;
}

void CheckView::checkFile(const QString& path) {
    judge([path](Progress& progress) { return Trial{.output = ProgramOutput(readBytes(path, progress))}; },
          true);
}

void CheckView::checkText(const QString& text) {
    judge([text](Progress&) { return Trial{.output = ProgramOutput(text.toUtf8())}; }, true);
}

void CheckView::judgeAgain() {
    if (m_trial && m_document.input()->diagnostics().errorCount() == 0) {
        judge(
            [before = m_trial](Progress&) {
                return Trial{
                    {}, before->output, {}, before->breakdown, before->remarks, before->standardError};
            },
            false);
    }
    emit changed();
}

void CheckView::judge(const std::function<Trial(Progress&)>& make, bool goesToFailure) {
    m_judgedWith = m_preferences.trialOptions().check;
    if (goesToFailure) {
        m_selection.setView(View::Check);
    }
    start(Tr::tr("Checking"),
          [=, this, input = m_document.input(), options = m_judgedWith](Progress& progress) {
              const auto trial = std::make_shared<Trial>(make(progress));
              trial->input = input;
              trial->report = check(*input, trial->output, options, progress);
              return [=, this] { adopt(trial, goesToFailure); };
          });
}

void CheckView::runProgram() {
    const QString path = m_preferences.program();
    const TrialOptions options = m_preferences.trialOptions();
    m_judgedWith = options.check;
    m_selection.setView(View::Check);
    start(Tr::tr("Running %1").arg(QFileInfo(path).fileName()),
          [=, this, input = m_document.input()](Progress& progress) {
              const auto trial = std::make_shared<Trial>(
                  tryProgram(prepareProgram(path, {}, progress), input, options, progress));
              return [=, this] { adopt(trial, true); };
          });
}

void CheckView::runStress() {
    const QString path = m_preferences.program();
    const StressOptions options{m_preferences.trialOptions(), Seed{m_nextSeed}};
    m_nextSeed += options.runs; // Another test tries other inputs.
    m_selection.setView(View::Check);
    start(Tr::tr("Stress-testing %1").arg(QFileInfo(path).fileName()), [=, this,
                                                                        &problem =
                                                                            m_document.input()->problem()](
                                                                           Progress& progress) {
        const StressResult result = stress(prepareProgram(path, {}, progress), problem, options, progress);
        return [this, result, name = problem.id()] {
            adopt(nullptr, false);
            if (result.failure) {
                m_found = std::make_shared<Trial>(*result.failure);
                m_message = {
                    Glyph::Cross, Tone::Bad, Tr::tr("Run %1 failed").arg(result.runs),
                    Tr::tr(
                        "Its input was shrunk to the smallest that fails in the same way. Open it to watch what goes wrong.")};
            } else {
                m_message = {
                    Glyph::Check, Tone::Good, Tr::tr("No failure found"),
                    Tr::tr("The program passed %1 generated inputs of %2.").arg(result.runs).arg(name) + ' ' +
                        result.remarks.join(' ')};
            }
            present(Player::Start::AtBeginning);
            emit changed();
        };
    });
}

void CheckView::openFound() {
    if (const std::shared_ptr<const Trial> found = m_found) {
        m_document.openText(found->input->source().name(), found->input->source().typed(),
                            &found->input->problem());
        const auto trial = std::make_shared<Trial>(*found);
        trial->input = m_document.input();
        adopt(trial, true);
    }
}

void CheckView::start(const QString& title, const Tasks::Work& work) {
    m_working.cancel();
    m_working = m_tasks.start(title, [this, work](Progress& progress) -> Tasks::Finish {
        try {
            return work(progress);
        } catch (const CompileFailure& failure) {
            return [this, errors = failure.message()] {
                adopt(nullptr, false);
                m_message = {Glyph::Cross, Tone::Bad, Tr::tr("The program does not compile"),
                             Tr::tr("The compiler's messages are shown above.")};
                m_compilerErrors = errors.section('\n', 1);
                present(Player::Start::AtBeginning);
                emit changed();
            };
        }
    });
}

void CheckView::adopt(std::shared_ptr<const Trial> trial, bool goesToFailure) {
    m_trial = std::move(trial);
    m_found.reset();
    m_message.reset();
    m_compilerErrors.clear();
    if (m_trial && m_trial->input != m_document.input()) {
        judgeAgain(); // The input was edited meanwhile.
        return;
    }
    if (const std::optional<Finding> failure =
            m_trial && goesToFailure ? m_trial->report.firstFailure() : std::nullopt) {
        m_selection.select(failure->index);
    }
    present(goesToFailure ? Player::Start::AtBeginning : Player::Start::WhereItWas);
    emit changed();
}

void CheckView::present(Player::Start start) {
    if (m_selection.view() != View::Check) {
        return;
    }
    if (!trial() || m_selection.current() == nullptr) {
        const SceneCard invitation{
            Glyph::Check, Tone::Accent, Tr::tr("Why was it not accepted?"),
            Tr::tr(
                "Open or paste what your program printed for this input, or choose the program itself to run it and stress-test it.")};
        m_player.setTimeline(std::make_shared<NoticeTimeline>(m_message.value_or(invitation)), start);
        return;
    }
    m_player.setTimeline(claimTimeline(*m_trial, m_selection.index()), start);
    if (start == Player::Start::AtBeginning) {
        m_player.seek(m_player.timeline()->length()); // Where it fails; Space plays it from the start.
    }
}

} // namespace pourslide
