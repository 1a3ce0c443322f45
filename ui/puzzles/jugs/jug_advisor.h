#pragma once

#include "core/jugs/outcome.h"
#include "ui/model/jobs.h"

#include <map>

namespace pourslide {

/// Finds the best way from any amounts of one task, in the background if that takes time.
class JugAdvisor {
public:
    /// `onFound` is called when a way that was waited for is known, or is given up.
    JugAdvisor(Jobs& jobs, std::function<void()> onFound) : m_jobs(jobs), m_onFound(std::move(onFound)) {}
    ~JugAdvisor() { m_work.cancel(); }
    Q_DISABLE_COPY_MOVE(JugAdvisor)

    void setTask(const jugs::Task& task);

    /// Null until it is known. Asking starts the search, once.
    [[nodiscard]] const jugs::Outcome* wayFrom(const jugs::Amounts& held);
    [[nodiscard]] bool isSearching() const { return m_work.isRunning(); }

private:
    Jobs& m_jobs;
    std::function<void()> m_onFound;
    jugs::Task m_task;
    std::map<jugs::Amounts, jugs::Outcome> m_ways;
    std::optional<jugs::Amounts> m_searched; ///< The last that took a search in the background.
    Jobs::Handle m_work;
};

} // namespace pourslide
