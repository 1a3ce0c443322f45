#include "core/slide/practice.h"

#include <algorithm>
#include <numeric>

namespace pourslide::slide {

std::optional<Milliseconds> averageOfLast(std::span<const Milliseconds> times, std::size_t count) {
    if (times.size() < count) {
        return std::nullopt;
    }
    const std::span<const Milliseconds> last = times.last(count);
    const auto [best, worst] = std::ranges::minmax(last);
    const std::chrono::duration<double, std::milli> sum =
        std::accumulate(last.begin(), last.end(), -best - worst);
    return std::chrono::round<Milliseconds>(sum / static_cast<double>(count - 2));
}

std::vector<Milliseconds> rowTimesOf(const Task& task, std::string_view letters,
                                     std::span<const Milliseconds> times) {
    const Shape shape = task.shape();
    std::vector<Milliseconds> rowTimes;
    Grid board = task.start;
    std::size_t played = 0;
    Milliseconds before{};
    for (int row = 1; row < shape.rows; ++row) {
        const int cells = row == shape.rows - 1 ? shape.cellCount() : row * shape.columns;
        while (played < letters.size() &&
               !std::ranges::equal(board.tiles().first(cells), task.goal.tiles().first(cells))) {
            board.play(letters.substr(played++, 1));
        }
        const Milliseconds now = played > 0 ? times[played - 1] : before;
        rowTimes.push_back(now - before);
        before = now;
    }
    return rowTimes;
}

} // namespace pourslide::slide
