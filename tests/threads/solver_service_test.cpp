// The solver service with searches that overlap or are cancelled. These tests also run under ThreadSanitizer.

#include "core/service/solver_service.h"
#include "core/text/failure.h"
#include "tests/support/fixtures.h"
#include "tests/support/registration.h"

#include <QSignalSpy>

#include "core/random.h"
#include <atomic>
#include <thread>

namespace solver_service_test {

using namespace pourslide;
using namespace pourslide::testing;
using Patience = Effort::Patience;

/// An answer of some length. One of length 1 cannot be bettered.
class Length final : public Answer {
public:
    explicit Length(Step steps) : m_steps(steps) {}
    [[nodiscard]] Step lineCount() const override { return m_steps; }
    [[nodiscard]] std::string line(Step /*line*/) const override { return {}; }
    [[nodiscard]] bool isFinal() const override { return m_steps == 1; }
    [[nodiscard]] SharedAnswer betteredBy(const Answer& other) const override {
        return other.lineCount() < m_steps ? std::make_shared<Length>(other.lineCount()) : nullptr;
    }

private:
    Step m_steps;
};

/// A problem whose cases are names. A search reports an answer of length 9, and goes on until the test lets
/// it finish with one of length 1. The search for "too large" fails.
class GatedProblem final : public Problem {
public:
    GatedProblem() : Problem({.id = "jugs", .variant = "gated"}) {}

    [[nodiscard]] Query query(const std::string& name) const { return {*this, {name, {}}}; }
    void open() { m_isOpen = true; }
    [[nodiscard]] int searches() const { return m_searches; }
    [[nodiscard]] bool hasOverlapped() const { return m_hasOverlapped; }

    [[nodiscard]] std::unique_ptr<CaseReader> reader(const Source& /*source*/, Diagnostics& /*notes*/,
                                                     const Progress& /*progress*/) const override {
        return nullptr;
    }
    [[nodiscard]] std::string strictText(const Case& item) const override { return *item.as<std::string>(); }
    [[nodiscard]] std::unique_ptr<search::Space> spaceOf(const Case& /*item*/) const override {
        throw Failure("no space");
    }

private:
    [[nodiscard]] SharedAnswer workOut(const Case& item, const Effort& effort,
                                       Progress& progress) const override {
        ++m_searches;
        if (strictText(item) == "too large") {
            throw Failure("too large");
        }
        m_hasOverlapped = m_isSearching.exchange(true) || m_hasOverlapped;
        effort.onImproved(std::make_shared<Length>(9));
        while (!m_isOpen && !progress.isCancelled()) {
            std::this_thread::yield();
        }
        std::this_thread::sleep_for(
            std::chrono::milliseconds(2)); // A real search takes a while to free its memory.
        m_isSearching = false;
        progress.throwIfCancelled();
        return std::make_shared<Length>(1);
    }

    std::atomic<bool> m_isOpen = false;
    mutable std::atomic<int> m_searches = 0;
    mutable std::atomic<bool> m_isSearching = false;
    mutable std::atomic<bool> m_hasOverlapped = false;
};

struct Service {
    Service() = default;
    ~Service() { jobs.stopAll(); }
    Q_DISABLE_COPY_MOVE(Service)

    [[nodiscard]] Step lengthOf(const Query& query) {
        return solver.known(query) ? solver.known(query)->lineCount() : 0;
    }

    GatedProblem problem;
    Jobs jobs;
    SolverService solver{jobs};
    Query first = problem.query("first");
    Query second = problem.query("second");
};

namespace {

Query queryFor(const QByteArray& text) {
    const auto input = inputOf(text);
    return {input->problem(), input->at(0)};
}

} // namespace

class SolverServiceTest : public QObject {
    Q_OBJECT

private slots:
    void twoTabsThatWantOneAnswerShareOneSearch() {
        Service service;
        service.solver.setCurrentCase(service.first);
        service.solver.watch(service.first);
        QVERIFY(!service.solver.listed(service.first));
        service.solver.request(service.first, Patience::Brief);
        service.problem.open();
        QTRY_VERIFY(service.solver.isSettled(service.first) && service.jobs.isIdle());
        QCOMPARE(service.problem.searches(), 1);
    }

    void aRequestInterruptsTheCurrentCaseWhichThenGoesOn() {
        Service service;
        service.solver.setCurrentCase(service.first);
        QTRY_COMPARE(service.lengthOf(service.first), 9);
        service.solver.request(service.second, Patience::Glance);
        QVERIFY(!service.solver.workOnCurrentCase());
        QTRY_COMPARE(service.lengthOf(service.second), 9);
        service.problem.open();
        QTRY_COMPARE(service.lengthOf(service.first), 1);
        QCOMPARE(service.lengthOf(service.second), 1);
        QVERIFY(!service.problem.hasOverlapped());
    }

    void cancellingKeepsTheBestSoFarAndStartsNothingUntilTheUserAsks() {
        Service service;
        service.solver.setCurrentCase(service.first);
        service.solver.watch(service.second);
        QTRY_COMPARE(service.lengthOf(service.first), 9);
        service.jobs.cancelNewest();
        QTRY_VERIFY(service.jobs.isIdle());
        QVERIFY(service.solver.isStopped() && !service.solver.work() &&
                !service.solver.isSettled(service.first));
        QCOMPARE(service.lengthOf(service.first), 9);
        QCOMPARE(service.problem.searches(), 1);

        service.problem.open();
        service.solver.request(service.first, Patience::Brief);
        QTRY_COMPARE(service.lengthOf(service.first), 1);
        QTRY_COMPARE(service.lengthOf(service.second), 1);
    }

    void aNewPositionAbandonsTheSearchForTheOldOne() {
        Service service;
        service.solver.watch(service.first);
        QTRY_VERIFY(service.solver.workOn(service.first).has_value());
        service.solver.watch(service.second);
        QTRY_VERIFY(service.solver.workOn(service.second).has_value());
        QVERIFY(!service.solver.isStopped());
    }

    void aFinalAnswerFromElsewhereEndsTheSearch() {
        Service service;
        service.solver.setCurrentCase(service.first);
        service.solver.offer(service.first, std::make_shared<Length>(1));
        QTRY_VERIFY(service.jobs.isIdle());
        QCOMPARE(service.lengthOf(service.first), 1);
        QVERIFY(!service.solver.isStopped());
    }

    void aSearchThatFailsIsReportedOnceAndNotRepeated() {
        Service service;
        const QSignalSpy failures(&service.jobs, &Jobs::failed);
        const Query query = service.problem.query("too large");
        service.solver.setCurrentCase(query);
        QTRY_VERIFY(service.jobs.isIdle());
        service.solver.setCurrentCase(std::nullopt);
        service.solver.setCurrentCase(query);
        QVERIFY(service.jobs.isIdle());
        QCOMPARE(failures.size(), 1);
    }

    void realSearchesSurviveAnyOrderOfRequestsAndCancellations() {
        const std::array queries{queryFor("867254301"), queryFor("123406758"),
                                 queryFor("15 29 13 19 -> 2 8 8 0"), queryFor("23 29 31 -> 9 8 0"),
                                 queryFor("3 5 4")};
        Service service;
        Random random(Seed{5});
        for (int round = 0; round < 150; ++round) {
            const Query& query = queries[random.next() % queries.size()];
            const std::array<std::function<void()>, 5> acts{
                [&] { service.solver.setCurrentCase(query); }, [&] { service.solver.watch(query); },
                [&] { std::ignore = service.solver.listed(query); },
                [&] { service.solver.request(query, Patience::Endless); }, [&] { service.solver.stop(); }};
            acts[random.next() % acts.size()]();
            QTest::qWait(random.between(0, 2));
        }
        for (const Query& query : queries) {
            service.solver.request(query, Patience::Endless);
            QTRY_VERIFY_WITH_TIMEOUT(service.solver.isSettled(query), 120'000);
            Progress unwatched;
            QCOMPARE(
                service.solver.known(query)->summaryLine({}),
                query.problem().answer(query.item(), 0, {Patience::Endless}, unwatched)->summaryLine({}));
        }
    }
};

const Registration<SolverServiceTest> registration;

} // namespace solver_service_test

#include "solver_service_test.moc"
