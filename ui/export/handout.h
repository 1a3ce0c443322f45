#pragma once

#include "core/progress.h"
#include "ui/export/export_job.h"

namespace pourslide {

/// Writes the job's range as a PDF of A4 pages, a captioned picture for each step. Throws `Cancelled`.
void writeHandout(const ExportJob& job, QIODevice& file, Progress& progress);

} // namespace pourslide
