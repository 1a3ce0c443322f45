#include "ui/tabs/check/chosen_program.h"

#include "core/run/toolchain.h"
#include "core/text/files.h"

#include <QFileInfo>

namespace pourslide {

Program ChosenProgram::prepared(const QString& path, const Progress& progress) {
    const QFileInfo file(path);
    Progress reading(&progress);
    const QByteArray source =
        languageOf(file.suffix()) != nullptr && file.isFile() ? readBytes(path, reading) : QByteArray();
    const std::scoped_lock lock(m_mutex);
    // A header of the user's own may have changed though the file has not.
    if (source.isEmpty() || source != m_source || path != m_path || source.contains("#include \"")) {
        m_program = prepareProgram(path, {}, progress);
        m_path = path;
        m_source = source;
    }
    return m_program;
}

} // namespace pourslide
