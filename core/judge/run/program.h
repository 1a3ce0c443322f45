#pragma once

#include "core/progress.h"

#include <QStringList>
#include <QTemporaryDir>

#include <chrono>
#include <memory>

namespace pourslide {

/// A user's program, ready to start. It runs with the user's own rights, and without a shell.
struct Program {
    QString executable;
    QStringList arguments;
    std::shared_ptr<const QTemporaryDir> home; ///< Holds a compiled executable for as long as it is needed.
};

struct RunLimits {
    std::chrono::milliseconds time{2000};
    qsizetype outputBytes = qsizetype{16} << 20;
};

struct Run {
    enum class End { Exited, Crashed, TimedOut, Flooded };

    End end = End::Exited;
    int code = 0; ///< The exit code, or the signal of a crash.
    QByteArray out;
    QByteArray err; ///< Only its start, if there is much.
    bool readInput = false;
    bool leftChildren = false;
};

/// Runs `program` on `input`. However it ends, nothing that it started is left running.
/// Throws `Failure` if it cannot be started, and `Cancelled`.
[[nodiscard]] Run run(const Program& program, const QByteArray& input, RunLimits limits,
                      const Progress& progress);

} // namespace pourslide
