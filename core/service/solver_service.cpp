#include "core/service/solver_service.h"

#include "core/text/tr.h"

namespace pourslide {

namespace {

/// These take a few megabytes. Past this number, all answers are forgotten, and found again when they are
/// wanted.
constexpr std::size_t mostEntries = 20'000;

bool isSameSearch(const std::optional<Query>& one, const Query& other) {
    return one && !other.key().empty() && one->key() == other.key();
}

} // namespace

SolverService::SolverService(Jobs& jobs) : m_jobs(jobs) {
    m_nextTurn.setSingleShot(true);
    connect(&m_nextTurn, &QTimer::timeout, this, [this] {
        if (!m_newlyListed.empty()) {
            m_listed = std::exchange(m_newlyListed, {});
        }
        if (!m_running) {
            startNext();
            if (m_running) {
                emit changed();
            }
        }
    });
    connect(&jobs, &Jobs::changed, this, [this] {
        if (m_running && !m_job.isRunning()) { // The user cancelled it, or it failed.
            m_isStopped = true;
            endSearch();
        }
    });
}

void SolverService::setCurrentCase(const std::optional<Query>& query) {
    const std::optional<Query> before = std::exchange(m_currentCase, query);
    m_newlyListed.clear();
    m_listed.clear();
    if (query && isSameSearch(before, *query)) {
        return;
    }
    m_isStopped = false;
    m_watched.reset();
    abandonSearch();
    if (m_entries.size() > mostEntries) {
        m_entries.clear();
    }
    startNext();
}

SolverService::Entry& SolverService::entryOf(const Query& query) {
    const auto [place, isNew] = m_entries.try_emplace(query.key());
    Entry& entry = place->second;
    if (isNew) {
        entry.best = query.problem().instantAnswer(query.item(), query.index());
        entry.isInstant = entry.best != nullptr;
    }
    return entry;
}

SharedAnswer SolverService::known(const Query& query) {
    return query.answerWithoutSearch() ? query.answerWithoutSearch() : entryOf(query).best;
}

SharedAnswer SolverService::listed(const Query& query) {
    if (isDue(query, Patience::Brief)) {
        m_newlyListed.push_back(query);
        m_nextTurn.start();
    }
    return known(query);
}

SharedAnswer SolverService::watch(const Query& query) {
    if (!isSameSearch(m_watched, query)) {
        if (m_running && isSameSearch(m_watched, m_running->query) &&
            !isSameSearch(m_currentCase, m_running->query)) {
            abandonSearch();
        }
        m_watched = query;
        m_nextTurn.start();
    }
    return known(query);
}

void SolverService::request(const Query& query, Patience patience) {
    m_isStopped = false;
    if (const SharedAnswer best = known(query); !(best && best->isFinal()) && workOn(query) < patience) {
        start({query, patience});
    }
    emit changed();
}

void SolverService::perfectCurrentCase() {
    if (m_currentCase) {
        request(*m_currentCase, Patience::Endless);
    }
}

void SolverService::stop() {
    m_jobs.cancel(m_job);
}

void SolverService::offer(const Query& query, const SharedAnswer& answer) {
    if (query.answerWithoutSearch() || !keep(query, answer)) {
        return;
    }
    if (workOn(query) && known(query)->isFinal()) {
        m_job.cancel();
        endSearch();
    } else {
        emit changed();
    }
}

bool SolverService::keep(const Query& query, const SharedAnswer& answer) {
    SharedAnswer& best = entryOf(query).best;
    const SharedAnswer better = best ? best->betteredBy(*answer) : answer;
    if (better) {
        best = better;
    }
    return better != nullptr;
}

bool SolverService::takesWork(const Query& query) {
    return !query.answerWithoutSearch() && !entryOf(query).isInstant;
}

bool SolverService::isSettled(const Query& query) {
    const SharedAnswer best = known(query);
    return best && (best->isFinal() || entryOf(query).hasFinishedWork);
}

bool SolverService::isDue(const Query& query, Patience patience) {
    const SharedAnswer best = known(query);
    return !(best && best->isFinal()) && entryOf(query).tried < patience;
}

std::optional<Effort::Patience> SolverService::work() const {
    return m_running ? std::optional(m_running->patience) : std::nullopt;
}

std::optional<Effort::Patience> SolverService::workOn(const Query& query) const {
    return m_running && m_running->query.key() == query.key() ? work() : std::nullopt;
}

std::optional<Effort::Patience> SolverService::workOnCurrentCase() const {
    return m_currentCase ? workOn(*m_currentCase) : std::nullopt;
}

KnownAnswers SolverService::snapshot(const Problem& problem) const {
    return [entries = m_entries, &problem](const Case& item) {
        const auto entry = entries.empty() ? entries.end() : entries.find(Query::keyOf(problem, item));
        return entry == entries.end() ? nullptr : entry->second.best;
    };
}

void SolverService::startNext() {
    if (m_isStopped) {
        return;
    }
    std::erase_if(m_listed, [this](const Query& query) { return !isDue(query, Patience::Brief); });
    if (m_currentCase && isDue(*m_currentCase, Patience::Thorough)) {
        start({*m_currentCase, Patience::Thorough});
    } else if (m_watched && isDue(*m_watched, Patience::Brief)) {
        start({*m_watched});
    } else if (!m_listed.empty()) {
        start({m_listed.front()});
    }
}

void SolverService::start(const Search& search) {
    abandonSearch();
    const Query& query = search.query;
    // Each better answer is passed on as it comes, so that Cancel loses none of them.
    const auto passOn = [this, query](const SharedAnswer& answer) {
        m_jobs.post([this, query, answer] {
            if (keep(query, answer)) {
                emit changed();
            }
        });
    };
    m_job = m_jobs.start(
        search.patience == Patience::Endless ? Tr::tr("Searching for the shortest solution")
                                             : Tr::tr("Solving"),
        [this, query, effort = Effort{search.patience, known(query), passOn},
         memory = m_memory](Progress& progress) {
            const std::scoped_lock lock(*memory);
            progress.throwIfCancelled();
            return [this, query,
                    answer = query.problem().answer(query.item(), query.index(), effort, progress)] {
                keep(query, answer);
                entryOf(query).hasFinishedWork = true;
                endSearch();
            };
        });
    m_running = search;
}

void SolverService::abandonSearch() {
    m_running.reset();
    m_job.cancel();
}

void SolverService::endSearch() {
    std::optional<Patience>& tried = entryOf(m_running->query).tried;
    tried = std::max(tried, work());
    m_running.reset();
    startNext();
    emit changed();
}

} // namespace pourslide
