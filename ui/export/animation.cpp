#include "ui/export/animation.h"

#include "ui/export/gif_writer.h"

#include <cmath>

namespace pourslide {
namespace {

constexpr Centiseconds frameTime(4);
constexpr Centiseconds pauseAtStart(80);
constexpr Centiseconds pauseAtEnd(200);
constexpr Step sampleCount = 14;

} // namespace

void writeAnimation(const ExportJob& job, QIODevice& file, Progress& progress) {
    const Step perStep =
        std::max<Step>(1, std::lround(job.timeline->secondsPerStep() * 100 / frameTime.count()));
    const Step lastFrame = (job.last - job.first) * perStep;
    SpriteCache sprites;
    const auto frameAt = [&](Step frame) {
        const Step steps = (frame + perStep - 1) / perStep;
        const double share = 1 - static_cast<double>(steps * perStep - frame) / static_cast<double>(perStep);
        return renderFrame(job, {job.first + steps, share}, &sprites);
    };

    Palette::Areas areas;
    for (Step sample = 0; sample < sampleCount; ++sample) {
        progress.throwIfCancelled();
        Palette::count(frameAt(lastFrame * sample / (sampleCount - 1)), areas);
    }
    GifWriter gif(file, job.size, areas);
    for (Step frame = 0; frame <= lastFrame; ++frame) {
        progress.report(frame, lastFrame);
        gif.add(frameAt(frame), frame == lastFrame ? pauseAtEnd : frame == 0 ? pauseAtStart : frameTime);
    }
    gif.finish();
}

} // namespace pourslide
