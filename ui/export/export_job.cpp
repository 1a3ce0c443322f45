#include "ui/export/export_job.h"

#include "ui/timelines/frame.h"

namespace pourslide {

QImage renderFrame(const ExportJob& job, Moment moment, SpriteCache* sprites) {
    QImage image(job.size, QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    QPainter painter(&image);
    paintFrame({painter, image.rect(), *job.theme, sprites, job.camera}, *job.timeline, moment);
    painter.end();
    return image;
}

} // namespace pourslide
