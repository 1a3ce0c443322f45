#pragma once

#include "core/judge/case.h"
#include "core/progress.h"
#include "ui/export/export_job.h"

namespace pourslide {

/// The format that the end of `path` names.
[[nodiscard]] std::optional<ExportFormat> formatOf(const QString& path);

/// Why the job's range cannot be exported; empty if it can.
[[nodiscard]] QString refusalOf(const ExportJob& job);

/// Writes the file atomically. Works on any thread. Throws `Failure` and `Cancelled`.
void runExport(const ExportJob& job, const QString& path, Progress& progress);

/// What an export of a case calls itself.
[[nodiscard]] QString titleOfCase(const QString& fileName, CaseIndex index);

} // namespace pourslide
