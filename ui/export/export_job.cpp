#include "ui/export/export_job.h"

#include "ui/scenes/frame.h"

namespace pourslide {

void paintPicture(const Canvas& canvas, const ExportJob& job, Moment moment) {
    if (job.layout == ExportLayout::Diagram) {
        canvas.painter.setRenderHint(QPainter::Antialiasing);
        job.timeline->paintDiagram(canvas, moment);
    } else {
        paintFrame(canvas, *job.timeline, moment);
    }
}

QImage renderFrame(const ExportJob& job, Moment moment, SpriteCache* sprites) {
    QImage image(job.size, QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    QPainter painter(&image);
    paintPicture({painter, image.rect(), *job.theme, sprites, job.camera}, job, moment);
    painter.end();
    return image;
}

} // namespace pourslide
