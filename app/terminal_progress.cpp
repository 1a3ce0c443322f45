#include "app/terminal_progress.h"

#include "core/platform/terminal.h"

namespace pourslide {

TerminalProgress::TerminalProgress(QString title, Progress& progress)
    : m_title(std::move(title)), m_progress(progress) {
    platform::holdInterrupts();
    if (platform::wasInterrupted()) { // During work that was too short to be looked at.
        progress.cancel();
    }
    m_thread = std::jthread([this, end = m_end.get_future()] {
        while (end.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout) {
            look();
        }
    });
}

TerminalProgress::~TerminalProgress() {
    m_end.set_value();
    m_thread.join();
    if (m_hasDrawn) {
        platform::writeErrors("\r\033[K");
    }
}

void TerminalProgress::setStatus(const QString& status) {
    const std::scoped_lock lock(m_mutex);
    m_status = status;
}

void TerminalProgress::look() {
    if (platform::wasInterrupted()) {
        m_progress.cancel();
    }
    if (platform::errorsGoToTerminal()) {
        const std::scoped_lock lock(m_mutex);
        const double fraction = m_progress.fraction();
        const QString status =
            m_status.isEmpty() && fraction > 0 ? QString("%1%").arg(qRound(fraction * 100)) : m_status;
        platform::writeErrors("\r\033[K" + m_title + "… " + status);
        m_hasDrawn = true;
    }
}

} // namespace pourslide
