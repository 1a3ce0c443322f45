#include "core/jugs/border.h"
#include "core/jugs/trace.h"
#include "tests/support/fixtures.h"

#include <deque>
#include <map>
#include <random>

using namespace pourslide;
using namespace pourslide::testing;

using namespace pourslide::jugs;

namespace {

Trace recorded(const Puzzle& puzzle, const OperationOrder& order = defaultOrder) {
    Progress unwatched;
    return Trace::record(puzzle, {order}, unwatched).value();
}

/// Holds every event against a search that keeps a real queue and a real map.
void compareWithAPlainSearch(const Trace& trace) {
    using Pair = std::pair<Amount, Amount>;
    std::deque<State> queue{State{}};
    std::map<Pair, State> parents{{{0, 0}, {}}};
    State current;
    Step event = 0;
    const auto expect = [&](EventKind kind) {
        const Snapshot now = trace.after(++event);
        QVERIFY(now.kind == kind);
        QCOMPARE(now.found, std::ssize(parents));
        QCOMPARE(now.found - now.taken, std::ssize(queue));
        QVERIFY(queue.empty() || trace.node(now.taken).state == queue.front());
        QVERIFY(kind == EventKind::RanDry || trace.node(now.current.value()).state == current);
    };
    for (bool solved = false; !solved;) {
        if (queue.empty()) {
            expect(EventKind::RanDry);
            QCOMPARE(trace.lastEvent(), event);
            return;
        }
        current = queue.front();
        queue.pop_front();
        expect(EventKind::Take);
        expect(EventKind::Test);
        solved = isGoal(trace.puzzle(), current);
        for (int index = 0; index < 6 && !solved; ++index) {
            const State next = apply(trace.puzzle(), current, trace.order()[index]);
            const bool isNew = parents.try_emplace({next.a, next.b}, current).second;
            if (isNew) {
                queue.push_back(next);
            }
            expect(EventKind::Try);
            const Attempt tried = trace.attempt(trace.after(event).current.value(), index);
            QVERIFY(tried.isNew == isNew && trace.node(tried.result).state == next);
            QVERIFY(!isNew || trace.eventThatFound(tried.result) == event);
        }
    }
    std::vector<State> walked;
    while (current != State{}) {
        walked.push_back(std::exchange(current, parents[{current.a, current.b}]));
        expect(EventKind::WalkBack);
    }
    for (; !walked.empty(); walked.pop_back()) {
        current = walked.back();
        expect(EventKind::ReadForward);
    }
    QCOMPARE(trace.lastEvent(), event);
}

} // namespace

class TraceTest : public QObject {
    Q_OBJECT

private slots:
    void everyEventMatchesAPlainSearchInAnyOrder() {
        std::mt19937 random(6);
        OperationOrder order = defaultOrder;
        for (int round = 0; round < 600 && !QTest::currentTestFailed(); ++round) {
            const auto small = [&] { return static_cast<Amount>(random() % 14); };
            compareWithAPlainSearch(recorded(
                {{small(), small()}, small(), round % 2 == 0 ? Goal::JugB : Goal::EitherJug}, order));
            std::ranges::shuffle(order, random);
        }
    }

    void eachGrainSplitsTheEventsIntoSteps() {
        for (const Puzzle& puzzle : {Puzzle{{3, 5}, 4}, Puzzle{{4, 6}, 3}, Puzzle{{3, 5}, 0},
                                     Puzzle{{3, 5}, 3}, Puzzle{{0, 0}, 1}}) {
            const Trace trace = recorded(puzzle);
            for (const Grain grain : {Grain::Operation, Grain::State, Grain::Depth}) {
                QCOMPARE(trace.lastEventOf(grain, 0), 0);
                QCOMPARE(trace.lastEventOf(grain, trace.length(grain)), trace.lastEvent());
                for (Step step = 1; step <= trace.length(grain); ++step) {
                    QCOMPARE(trace.stepOf(grain, trace.lastEventOf(grain, step - 1) + 1), step);
                    QCOMPARE(trace.stepOf(grain, trace.lastEventOf(grain, step)), step);
                }
            }
        }
        QCOMPARE(recorded({{3, 5}, 4}).length(Grain::Depth), 7 + 2);
    }

    void theBorderFindsTheEarliestStateOfAnyStretch() {
        const Trace trace = recorded({{701, 1000}, 2000});
        const std::vector<Node>& nodes = trace.result().nodes;
        const Border border(trace.puzzle(), nodes);
        std::mt19937 random(7);
        for (int round = 0; round < 400; ++round) {
            const Wall wall = allWalls[round % 4];
            const auto least = static_cast<Amount>(random() % 1100);
            const auto most = least + static_cast<Amount>(random() % 400);
            const auto first = std::ranges::find_if(nodes, [&](const Node& node) {
                const Amount along = node.state[other(wall.jug)];
                return node.state[wall.jug] == (wall.isFull ? trace.puzzle().capacity[wall.jug] : 0) &&
                       along >= least && along <= most;
            });
            QCOMPARE(border.earliest(wall, least, most).value_or(nodes.size()), first - nodes.begin());
        }
    }
};

QTEST_GUILESS_MAIN(TraceTest)
#include "trace_test.moc"
