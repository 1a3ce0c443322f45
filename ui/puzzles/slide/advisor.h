#pragma once

#include "core/slide/solver/solver.h"
#include "core/tables/table_store.h"
#include "ui/model/jobs.h"

#include <set>

namespace pourslide {

/// Runs the board solver in the background, and keeps what it finds.
class Advisor : public QObject {
    Q_OBJECT
public:
    explicit Advisor(Jobs& jobs);

    [[nodiscard]] slide::Guide& guide() { return m_guide; }
    [[nodiscard]] const slide::Guide& guide() const { return m_guide; }
    /// Stops searching, and forgets every solution. Until then, all tasks must have one goal.
    void reset();

    /// Calls `then` once the guide has a good solution of `task`, searching for up to `time` if it has not.
    /// A later request takes the place of one that still waits.
    void ask(const slide::Task& task, slide::Seconds time, const std::function<void()>& then = {});
    /// The guide's solution of `board` is as good as `ask()` would make it.
    void settle(slide::Grid board);
    /// Searches until the solution is proven shortest, or until `stop()`.
    void prove(const slide::Task& task);
    void stop();
    [[nodiscard]] bool isSearching() const { return m_search.isRunning(); }
    [[nodiscard]] bool isProving() const { return isSearching() && m_isProving; }

    [[nodiscard]] const TableStore& tables() const { return *m_tables; }
    [[nodiscard]] bool isBuilding() const { return m_building.isRunning(); }
    void buildLargeTables();
    void removeLargeTables();

signals:
    void changed();
    /// The large tables may have come or gone. `changed()` follows.
    void tablesChanged();

private:
    struct Request {
        slide::Task task;
        std::optional<slide::Seconds> time;
        std::function<void()> then;
    };

    void search(const Request& request);

    Jobs& m_jobs;
    std::shared_ptr<TableStore> m_tables = TableStore::ofUser();
    slide::Guide m_guide;
    std::set<slide::Grid> m_settled; ///< The boards on the solutions that searches ended with.
    Jobs::Handle m_search;
    Jobs::Handle m_building;
    std::uint64_t m_resets = 0;
    bool m_isProving = false;
    std::optional<Request> m_waiting;
};

} // namespace pourslide
