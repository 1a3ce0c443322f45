#include "core/jugs/walk.h"

#include <algorithm>
#include <limits>

namespace pourslide::jugs {

namespace {

constexpr Step stride = 256;

} // namespace

Walk::Walk(const Task& task, std::vector<Operation> operations)
    : m_task(task), m_operations(std::move(operations)), m_checkpoints{{task.start}} {
    for (Step step = stride; step <= length(); step += stride) {
        m_checkpoints.push_back(played(m_checkpoints.back(), step - stride, step));
    }
}

Walk::Point Walk::played(Point point, Step from, Step to) const {
    for (Step done = from; done < to; ++done) {
        const Amount moved = m_task.perform(m_operations[done], point.held);
        const bool fits = point.water && moved <= std::numeric_limits<Amount>::max() - *point.water;
        point.water = fits ? std::optional(*point.water + moved) : std::nullopt;
    }
    return point;
}

Walk::Point Walk::pointAt(Step step) const {
    step = std::clamp<Step>(step, 0, length());
    return played(m_checkpoints[step / stride], step - step % stride, step);
}

} // namespace pourslide::jugs
