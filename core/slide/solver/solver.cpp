#include "core/slide/solver/solver.h"

#include "core/slide/solver/plain_search.h"
#include "core/slide/solver/row_by_row.h"
#include "core/slide/solver/table_solver.h"
#include "core/slide/solver/turned_task.h"

#include <stdexcept>

namespace pourslide::slide {

namespace {

/// Chooses the searches that suit a board's size, and keeps the best of what they find.
class Conductor {
public:
    Conductor(const Task& task, const Estimators& estimators, const SolveOptions& options, Progress& progress)
        : m_turned(task), m_task(m_turned.task()), m_estimators(estimators), m_options(options),
          m_progress(progress) {
        if (options.known) {
            m_best = {m_turned.fromOriginal(options.known->letters), options.known->lowerBound};
        }
    }

    Solution solve() {
        // Most boards of nine cells are done before threads and tables would be ready.
        if (!isSmall(m_task.shape()) || m_task.shape().cellCount() <= 9 || m_task.start == m_task.goal) {
            constexpr std::uint64_t nodesInAMillisecondOrTwo = 100'000;
            improve({sortRowByRow(m_task), manhattanDistance(m_task)});
            deepenPlainly(nodesInAMillisecondOrTwo);
        }
        if (m_task.shape().cellCount() <= maxCells) {
            useTables(m_task, m_options.time, m_best,
                      [this](const Solution& solution) { improve(solution); });
        } else {
            solveTheLastCorner();
        }
        return {m_turned.toOriginal(m_best->letters), m_best->lowerBound};
    }

private:
    [[nodiscard]] bool isOver() const { return m_best && (m_best->isShortest() || m_progress.isCancelled()); }

    void improve(const Solution& found) {
        Solution best = m_best && m_best->length() <= found.length() ? *m_best : found;
        best.lowerBound = std::max(found.lowerBound, m_best ? m_best->lowerBound : 0);
        const bool isBetter =
            !m_best || best.length() < m_best->length() || best.lowerBound > m_best->lowerBound;
        m_best = best;
        if (isBetter && m_options.onImproved) {
            m_options.onImproved({m_turned.toOriginal(best.letters), best.lowerBound});
        }
    }

    void deepenPlainly(std::uint64_t mostNodes, Clock::time_point deadline = Clock::time_point::max()) {
        while (!isOver()) {
            const std::optional<Solution> better =
                deepen(m_task, *m_best, mostNodes, {1, deadline, &m_progress});
            if (!better) {
                return;
            }
            improve(*better);
        }
    }

    void useTables(const Task& turned, std::optional<Seconds> time, const std::optional<Solution>& known,
                   const std::function<void(const Solution&)>& onImproved) {
        if (isOver()) {
            return;
        }
        const auto estimator = m_estimators({turned.shape(), turned.goal.blank()}, m_progress);
        m_progress.restart();
        std::ignore =
            solveWithTables(turned, *estimator, {time, m_options.threads, onImproved, known}, m_progress);
    }

    /// Too large for tables: rows and columns are sorted one by one until what is left is not.
    void solveTheLastCorner() {
        constexpr double shareForTheProof = 0.25;
        constexpr auto anyNumber = std::numeric_limits<std::uint64_t>::max();
        const Seconds time = m_options.time.value_or(Seconds(2));
        deepenPlainly(anyNumber, after(time * shareForTheProof));
        const Reduction reduction = reduce(m_task, maxCells);
        const TurnedTask rest(reduction.rest);
        useTables(rest.task(), time * (1 - shareForTheProof), std::nullopt, [&](const Solution& solution) {
            improve({reduction.around(rest.toOriginal(solution.letters))});
        });
        if (!m_options.time) {
            deepenPlainly(anyNumber);
        }
    }

    TurnedTask m_turned;
    const Task& m_task;
    const Estimators& m_estimators;
    const SolveOptions& m_options;
    Progress& m_progress;
    std::optional<Solution> m_best; ///< Of the turned task.
};

} // namespace

Solution solve(const Task& task, const Estimators& estimators, const SolveOptions& options,
               Progress& progress) {
    if (!canBeSorted(task)) {
        throw std::invalid_argument("this board cannot be sorted");
    }
    return Conductor(task, estimators, options, progress).solve();
}

} // namespace pourslide::slide
