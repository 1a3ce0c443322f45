#include "ui/puzzles/slide/advisor.h"

#include "core/text/tr.h"

namespace pourslide {

Advisor::Advisor(Jobs& jobs) : m_jobs(jobs) {
    connect(&jobs, &Jobs::changed, this, &Advisor::tablesChanged);
    connect(this, &Advisor::tablesChanged, this, &Advisor::changed, Qt::QueuedConnection);
}

void Advisor::reset() {
    stop();
    ++m_resets;
    m_guide = {};
    m_settled.clear();
}

void Advisor::stop() {
    m_waiting.reset();
    m_jobs.cancel(m_search);
}

void Advisor::ask(const slide::Task& task, slide::Seconds time, const std::function<void()>& then) {
    const slide::Solution* known = m_guide.solutionOf(task.start);
    if (known != nullptr && (known->isShortest() || isProving() || m_settled.contains(task.start))) {
        if (then) {
            then();
        }
    } else if (isSearching() && !m_isProving) {
        m_waiting = {task, time, then};
    } else {
        search({task, time, then});
    }
}

void Advisor::prove(const slide::Task& task) {
    search({task, std::nullopt, {}});
}

void Advisor::search(const Request& request) {
    stop();
    m_isProving = !request.time;
    slide::SolveOptions options{.time = request.time};
    if (const slide::Solution* known = m_guide.solutionOf(request.task.start)) {
        options.known = *known;
    }
    // Each improvement is passed on as it comes, so that Cancel loses none of them.
    options.onImproved = [this, board = request.task.start, resets = m_resets](const slide::Solution& best) {
        QMetaObject::invokeMethod(
            this,
            [this, board, best, resets] {
                if (resets == m_resets) { // Otherwise it may lead to another goal.
                    m_guide.learn(board, best);
                    emit changed();
                }
            },
            Qt::QueuedConnection);
    };
    m_search = m_jobs.start(
        m_isProving ? Tr::tr("Searching for the shortest way") : Tr::tr("Solving"),
        [this, request, options](Progress& progress) {
            return [this, request, best = solve(request.task, m_tables->estimators(), options, progress)] {
                m_guide.learn(request.task.start, best);
                settle(request.task.start);
                m_search = {};
                if (const std::optional<Request> next = std::exchange(m_waiting, std::nullopt)) {
                    ask(next->task, *next->time, next->then);
                } else if (request.then) {
                    request.then();
                }
            };
        });
    emit changed();
}

void Advisor::settle(slide::Grid board) {
    for (const char letter : m_guide.solutionOf(board)->letters) {
        m_settled.insert(board);
        board.play({&letter, 1});
    }
}

void Advisor::buildLargeTables() {
    m_building.cancel();
    m_building = m_jobs.start(Tr::tr("Building the large tables"), [this](Progress& progress) {
        m_tables->build(slide::largeSet, progress);
        return [this] { m_settled.clear(); };
    });
    emit tablesChanged();
}

void Advisor::removeLargeTables() {
    m_building = m_jobs.start(Tr::tr("Removing the large tables"), [this](Progress&) {
        m_tables->remove(slide::largeSet);
        return nullptr;
    });
}

} // namespace pourslide
