#pragma once

#include <QProcess>

class QFileDevice;

namespace pourslide::platform {

/// A process with all that it starts, which are stopped together.
class ProcessFamily {
public:
    /// `input` becomes the standard input. Both must outlive this.
    ProcessFamily(QProcess& process, QFileDevice& input) : m_process(process), m_input(input) {}
    ~ProcessFamily() { stop(); }
    Q_DISABLE_COPY_MOVE(ProcessFamily)

    [[nodiscard]] bool start(const QString& executable, const QStringList& arguments);
    /// Kills whatever still runs, and says whether anything did.
    bool stop();
    [[nodiscard]] bool hasReadInput() const;

private:
    QProcess& m_process;
    QFileDevice& m_input;
    qint64 m_leader = 0;
    QByteArray m_mark; ///< In the environment of every member.
};

enum class Crash { BadMemoryAccess, Arithmetic, Abort, Other };

/// The likely cause of a crash, from the exit code that `QProcess` gives for it.
[[nodiscard]] Crash crashOf(int code);

} // namespace pourslide::platform
