#include "ui/puzzles/slide/advisor.h"

#include "core/text/tr.h"

namespace pourslide {

Advisor::Advisor(Tasks& tasks) : m_tasks(tasks) {
    connect(&tasks, &Tasks::changed, this, &Advisor::tablesChanged);
    connect(this, &Advisor::tablesChanged, this, &Advisor::changed, Qt::QueuedConnection);
}

void Advisor::reset() {
    stop();
    m_guide = {};
    m_settled.clear();
}

void Advisor::stop() {
    m_waiting.reset();
    m_tasks.cancel(m_search);
}

void Advisor::ask(const slide::Board& board, slide::Seconds time, const std::function<void()>& then) {
    const slide::Solution* known = m_guide.solutionOf(board);
    if (known != nullptr && (known->isShortest() || isProving() || m_settled.contains(board.cells()))) {
        if (then) {
            then();
        }
    } else if (isSearching() && !m_isProving) {
        m_waiting = {board, time, then};
    } else {
        search({board, time, then});
    }
}

void Advisor::prove(const slide::Board& board) {
    search({board, std::nullopt, {}});
}

void Advisor::search(const Request& request) {
    stop();
    m_isProving = !request.time;
    slide::SolveOptions options{.time = request.time};
    if (const slide::Solution* known = m_guide.solutionOf(request.board)) {
        options.known = *known;
    }
    // Each improvement is passed on as it comes, so that Cancel loses none of them.
    options.onImproved = [this, board = request.board](const slide::Solution& best) {
        QMetaObject::invokeMethod(
            this,
            [this, board, best] {
                m_guide.learn(board, best);
                emit changed();
            },
            Qt::QueuedConnection);
    };
    m_search = m_tasks.start(
        m_isProving ? Tr::tr("Searching for the shortest way") : Tr::tr("Solving"),
        [this, request, options](Progress& progress) {
            const auto estimator = m_tables.estimatorFor(request.board.side(), progress);
            progress.report(0, 1);
            return [this, request, best = solve(request.board, *estimator, options, progress)] {
                m_guide.learn(request.board, best);
                settle(request.board);
                m_search = {};
                if (const std::optional<Request> next = std::exchange(m_waiting, std::nullopt)) {
                    ask(next->board, *next->time, next->then);
                } else if (request.then) {
                    request.then();
                }
            };
        });
    emit changed();
}

void Advisor::settle(slide::Board board) {
    for (const char letter : m_guide.solutionOf(board)->letters) {
        m_settled.emplace(board.cells());
        board.play({&letter, 1});
    }
}

void Advisor::buildLargeTables() {
    m_building.cancel();
    m_building = m_tasks.start(Tr::tr("Building the large tables"), [this](Progress& progress) {
        m_tables.build(slide::TableSet::FiveLarge, progress);
        return [this] { m_settled.clear(); };
    });
    emit tablesChanged();
}

void Advisor::removeLargeTables() {
    m_building = m_tasks.start(Tr::tr("Removing the large tables"), [this](Progress&) {
        m_tables.remove(slide::TableSet::FiveLarge);
        return nullptr;
    });
}

} // namespace pourslide
