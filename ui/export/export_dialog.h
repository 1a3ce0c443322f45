#pragma once

#include "ui/export/export_job.h"

#include <QDialog>

namespace pourslide {

/// Lets the user choose the format, range, size and theme of a job, beside a preview.
class ExportDialog : public QDialog {
public:
    /// `job` must outlive the dialog, which edits it.
    ExportDialog(QWidget* window, ExportJob& job);
};

} // namespace pourslide
