#pragma once

#include "core/progress.h"

#include <QString>

#include <future>
#include <mutex>
#include <thread>

namespace pourslide {

/// Watches over long work on the command line for as long as it lives. It shows the progress on a terminal,
/// and turns Ctrl-C into a cancellation, so that the work can clear up before the program ends.
class TerminalProgress {
public:
    TerminalProgress(QString title, Progress& progress);
    ~TerminalProgress();
    Q_DISABLE_COPY_MOVE(TerminalProgress)

    /// Text to show in place of the percentage. Any thread may call it.
    void setStatus(const QString& status);

private:
    void look();

    QString m_title;
    Progress& m_progress;
    std::mutex m_mutex;
    QString m_status;
    bool m_hasDrawn = false;
    /// Not a stop token: with GCC 12 on Windows, a wait for one can miss its wake-up and never end.
    std::promise<void> m_end;
    std::jthread m_thread;
};

} // namespace pourslide
