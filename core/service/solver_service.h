#pragma once

#include "core/input/output.h"
#include "core/service/jobs.h"
#include "core/service/query.h"

#include <QTimer>

#include <deque>
#include <map>
#include <mutex>

namespace pourslide {

/// Runs the solvers for every tab, off the GUI thread, and remembers their answers.
///
/// One search runs at a time, so one search's limit on memory is the limit for them all. A `request()` comes
/// first, then the current case, then the position that is watched, and last the cases that are on view in a
/// list.
class SolverService : public QObject {
    Q_OBJECT

public:
    using Patience = Effort::Patience;

    /// The owner must stop the `jobs` before it destroys the service.
    explicit SolverService(Jobs& jobs);

    /// The case that the user has chosen, or nothing. Choosing another abandons all other work, and undoes
    /// `stop()`.
    void setCurrentCase(const std::optional<Query>& query);

    /// Returns the best answer that is known or takes no time, or else null. It asks for no work.
    [[nodiscard]] SharedAnswer known(const Query& query);

    /// Returns `known()` for a row of a list. A missing answer is worked out for as long as it is asked for
    /// again after each `changed()`.
    [[nodiscard]] SharedAnswer listed(const Query& query);

    /// Returns `known()` for a position in a game. A missing answer is worked out, and work on the position
    /// that was watched before is abandoned.
    SharedAnswer watch(const Query& query);

    /// Starts work that the user has asked for, even after `stop()`. It does nothing if the answer is final,
    /// or is being worked on with at least this much patience.
    void request(const Query& query, Patience patience);

    /// Works on the current case until its answer is final.
    void perfectCurrentCase();

    /// Cancels the work. No other starts until there is a `request()` or another current case.
    void stop();
    [[nodiscard]] bool isStopped() const { return m_isStopped; }

    /// Keeps what is better in an answer that was found elsewhere.
    void offer(const Query& query, const SharedAnswer& answer);

    /// Whether the answer is neither a formula's nor that of a very small search.
    [[nodiscard]] bool takesWork(const Query& query);

    /// Whether the answer is final, or some work on it has run to its end.
    [[nodiscard]] bool isSettled(const Query& query);

    /// The patience of the work that is running on any query, on this one, or on the current case.
    [[nodiscard]] std::optional<Patience> work() const;
    [[nodiscard]] std::optional<Patience> workOn(const Query& query) const;
    [[nodiscard]] std::optional<Patience> workOnCurrentCase() const;

    /// A copy of what is known about the cases of `problem`, which another thread may use.
    [[nodiscard]] KnownAnswers snapshot(const Problem& problem) const;

signals:
    /// An answer has improved, or work has started or ended.
    void changed();

private:
    struct Entry {
        SharedAnswer best;
        bool isInstant = false;
        bool hasFinishedWork = false;
        std::optional<Patience>
            tried; ///< The most patience of any work that finished, failed or was stopped.
    };

    struct Search {
        Query query;
        Patience patience = Patience::Brief;
    };

    /// Tries a very small search the first time. The query must have a key.
    Entry& entryOf(const Query& query);
    [[nodiscard]] bool isDue(const Query& query, Patience patience);
    bool keep(const Query& query, const SharedAnswer& answer);
    void startNext();
    void start(const Search& search);
    void abandonSearch();
    void endSearch();

    Jobs& m_jobs;
    std::map<std::string, Entry> m_entries;
    std::optional<Query> m_currentCase;
    std::optional<Query> m_watched;
    std::deque<Query> m_newlyListed; ///< Since the last turn of the event loop.
    std::deque<Query> m_listed;
    std::optional<Search> m_running;
    Jobs::Handle m_job;
    bool m_isStopped = false;
    QTimer m_nextTurn;

    /// A search holds this, so that one that was cancelled frees its memory before the next one starts.
    std::shared_ptr<std::mutex> m_memory = std::make_shared<std::mutex>();
};

} // namespace pourslide
