#include "ui/puzzles/jugs/jug_advisor.h"

#include "core/jugs/task_search.h"
#include "core/text/tr.h"

namespace pourslide {

void JugAdvisor::setTask(const jugs::Task& task) {
    m_work.cancel();
    m_task = task;
    m_ways.clear();
    m_searched.reset();
}

const jugs::Outcome* JugAdvisor::wayFrom(const jugs::Amounts& held) {
    if (const auto known = m_ways.find(held); known != m_ways.end() || m_searched == held) {
        return known != m_ways.end() ? &known->second : nullptr;
    }
    jugs::Task rest = m_task;
    rest.start = held;
    if (std::optional<jugs::Outcome> quick = quickOutcomeOf(rest)) {
        return &(m_ways[held] = std::move(*quick));
    }
    m_work.cancel();
    m_searched = held;
    m_work = m_jobs.start(Tr::tr("Solving"), [this, rest](Progress& progress) {
        return [this, held = rest.start, found = searchTask(rest, jugs::mostSearchedStates, progress)] {
            if (found) {
                m_ways[held] = *found;
            }
            m_work = {};
            m_onFound();
        };
    });
    return nullptr;
}

} // namespace pourslide
