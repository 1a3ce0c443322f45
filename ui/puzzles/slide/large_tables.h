#pragma once

#include "core/service/jobs.h"
#include "core/tables/table_store.h"
#include "core/text/tr.h"

namespace pourslide {

/// Builds and removes the solver's large tables in the background.
class LargeTables {
public:
    explicit LargeTables(Jobs& jobs) : m_jobs(jobs) {}

    [[nodiscard]] const TableStore& store() const { return *m_store; }
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }

    void build(slide::TableSet set) {
        m_job = m_jobs.start(Tr::tr("Building the large tables"), [store = m_store, set](Progress& progress) {
            store->build(set, progress);
            return nullptr;
        });
    }

    void remove(slide::TableSet set) {
        m_job = m_jobs.start(Tr::tr("Removing the large tables"), [store = m_store, set](Progress&) {
            store->remove(set);
            return nullptr;
        });
    }

private:
    Jobs& m_jobs;
    std::shared_ptr<TableStore> m_store = TableStore::ofUser();
    Jobs::Handle m_job;
};

} // namespace pourslide
