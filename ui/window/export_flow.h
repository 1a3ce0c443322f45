#pragma once

#include "ui/dialogs/file_flow.h"
#include "ui/export/export_job.h"

namespace pourslide {

/// Exports what the window shows, and remembers the user's choices for the next time.
class ExportFlow {
public:
    ExportFlow(Session& session, FileFlow& files, QWidget& window)
        : m_session(session), m_files(files), m_window(window) {}

    void askAndExport();
    void copyPicture();

private:
    void aimAtTheScene();

    Session& m_session;
    FileFlow& m_files;
    QWidget& m_window;
    ExportJob m_job;
    bool m_hasChosen = false;
};

} // namespace pourslide
