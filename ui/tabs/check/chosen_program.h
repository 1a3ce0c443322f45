#pragma once

#include "core/run/program.h"

#include <mutex>

namespace pourslide {

/// The user's program, which is compiled again only when its file has changed. Any thread may use it.
class ChosenProgram {
public:
    /// As `prepareProgram()`.
    [[nodiscard]] Program prepared(const QString& path, const Progress& progress);

private:
    std::mutex m_mutex;
    QString m_path;
    QByteArray m_source;
    Program m_program;
};

} // namespace pourslide
