#include "ui/export/exporter.h"

#include "core/text/failure.h"
#include "core/text/files.h"
#include "core/text/tr.h"
#include "ui/export/frame.h"

namespace pourslide {

void runExport(const ExportJob& job, Progress& progress) {
    if (!job.path.endsWith(".png", Qt::CaseInsensitive)) {
        throw Failure(job.path, Tr::tr("the name must end in .png"));
    }
    writeAtomically(job.path, [&](QIODevice& file) {
        renderFrame(*job.timeline, job.moment, job.size, *job.theme).save(&file, "PNG");
        progress.throwIfCancelled();
    });
}

} // namespace pourslide
