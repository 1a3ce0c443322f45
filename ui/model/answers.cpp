#include "ui/model/answers.h"

#include "core/text/tr.h"

namespace pourslide {

namespace {

using Patience = Effort::Patience;

/// A few megabytes. Past this, all are forgotten, and made again when they are wanted.
constexpr std::size_t mostEntries = 20'000;

std::string keyFor(const Problem& problem, const Case& item) {
    return problem.storedName().toStdString() + ' ' + problem.strictText(item);
}

} // namespace

Answers::Answers(Document& document, Selection& selection, Jobs& jobs)
    : m_document(document), m_selection(selection), m_jobs(jobs) {
    m_turn.setSingleShot(true);
    connect(&m_turn, &QTimer::timeout, this, [this] {
        m_waiting = std::exchange(m_asked, {});
        startNext();
    });
    connect(&selection, &Selection::timelineWanted, this, &Answers::followSelection);
    connect(&jobs, &Jobs::changed, this, [this] {
        if (m_running && !m_work.isRunning()) { // It was cancelled, or it failed.
            m_isStopped = true;
            end();
        }
    });
}

std::string Answers::keyOf(const Case& item) const {
    return keyFor(m_document.input()->problem(), item);
}

SharedAnswer Answers::of(CaseIndex index, const Case& item) {
    if (SharedAnswer instant = m_document.input()->problem().instantAnswer(item, index)) {
        return instant;
    }
    const Job job{keyOf(item), index, item};
    if (isDue(job)) {
        m_asked.push_back(job);
        m_turn.start();
    }
    return bestFor(job.key);
}

SharedAnswer Answers::bestFor(const std::string& key) const {
    const auto entry = m_entries.find(key);
    return entry == m_entries.end() ? nullptr : entry->second.best;
}

bool Answers::isSettled(const std::string& key) const {
    const auto entry = m_entries.find(key);
    return entry != m_entries.end() && entry->second.tried >= Patience::Thorough;
}

void Answers::offer(const std::string& key, const SharedAnswer& answer) {
    keep(key, answer);
    if (m_running && m_running->key == key && bestFor(key)->isFinal()) {
        m_work.cancel();
        end();
    } else {
        emit changed();
    }
}

void Answers::keep(const std::string& key, const SharedAnswer& answer) {
    SharedAnswer& best = m_entries[key].best;
    const SharedAnswer joined = best ? answer->betteredBy(*best) : nullptr;
    best = joined ? joined : answer;
}

KnownAnswers Answers::known() const {
    return [entries = m_entries, &problem = m_document.input()->problem()](const Case& item) {
        const auto entry = entries.empty() ? entries.end() : entries.find(keyFor(problem, item));
        return entry == entries.end() ? nullptr : entry->second.best;
    };
}

std::optional<Patience> Answers::currentWork() const {
    return m_running && m_current && m_running->key == m_current->key ? std::optional(m_running->patience)
                                                                      : std::nullopt;
}

void Answers::perfect() {
    if (m_current) {
        m_isStopped = false;
        start({m_current->key, m_current->index, m_current->item, Patience::Endless});
        emit changed();
    }
}

void Answers::stop() {
    m_jobs.cancel(m_work);
}

bool Answers::isDue(const Job& job) const {
    const auto entry = m_entries.find(job.key);
    return entry == m_entries.end() ||
           (entry->second.tried < job.patience && !(entry->second.best && entry->second.best->isFinal()));
}

void Answers::followSelection() {
    const Case* item = m_selection.good();
    const std::optional<Job> before = std::exchange(m_current, std::nullopt);
    if (item != nullptr && !m_document.input()->problem().instantAnswer(*item, m_selection.index())) {
        m_current = {keyOf(*item), m_selection.index(), *item, Patience::Thorough};
    }
    m_asked.clear();
    m_waiting.clear();
    if (before && m_current && before->key == m_current->key) {
        return;
    }
    m_isStopped = false;
    m_running.reset();
    m_work.cancel();
    if (m_entries.size() > mostEntries) {
        m_entries.clear();
    }
    startNext();
}

void Answers::startNext() {
    if (m_running || m_isStopped) {
        return;
    }
    std::erase_if(m_waiting, [this](const Job& job) { return !isDue(job); });
    if (m_current && isDue(*m_current)) {
        start(*m_current);
    } else if (!m_waiting.empty()) {
        start(m_waiting.front());
    }
}

void Answers::start(const Job& job) {
    m_running.reset();
    m_work.cancel();
    const auto learn = [this, key = job.key, run = ++m_runs](const SharedAnswer& answer) {
        if (run == m_runs) {
            keep(key, answer);
            emit changed();
        }
    };
    // Each better answer is passed on as it comes, so that Cancel loses none of them.
    const Effort effort{job.patience, m_entries[job.key].best, [this, learn](const SharedAnswer& answer) {
                            QMetaObject::invokeMethod(this, [=] { learn(answer); }, Qt::QueuedConnection);
                        }};
    m_work = m_jobs.start(job.patience == Patience::Endless ? Tr::tr("Searching for the shortest way")
                                                            : Tr::tr("Solving"),
                          [this, job, effort, &problem = m_document.input()->problem()](Progress& progress) {
                              return [this, answer = problem.answer(job.item, job.index, effort, progress)] {
                                  keep(m_running->key, answer);
                                  end();
                              };
                          });
    m_running = job;
}

void Answers::end() {
    m_entries[m_running->key].tried = m_running->patience;
    m_running.reset();
    startNext();
    emit changed();
}

} // namespace pourslide
