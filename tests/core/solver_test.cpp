#include "core/slide/solver/solver.h"
#include "core/slide/sorting.h"
#include "core/tables/table_store.h"
#include "tests/support/fixtures.h"

#include <deque>
#include <unordered_map>

using namespace pourslide;
using namespace pourslide::slide;
using namespace pourslide::testing;

namespace {

using Distances = std::unordered_map<std::string, int>;

/// Breadth first from the sorted board, up to a number of boards.
Distances distancesFromSorted(int side, std::size_t mostBoards) {
    Distances distances{{std::string(sortedBoard(side).cells()), 0}};
    for (std::deque queue{sortedBoard(side)}; !queue.empty() && distances.size() < mostBoards;
         queue.pop_front()) {
        const int distance = distances[std::string(queue.front().cells())];
        for (const Move move : allMoves) {
            if (const auto next = moved(queue.front(), move);
                next && distances.emplace(next->cells(), distance + 1).second) {
                queue.push_back(*next);
            }
        }
    }
    return distances;
}

bool sorts(Board board, const std::string& letters) {
    return board.play(letters) == letters.size() && isSorted(board);
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void parityTellsExactlyTheBoardsThatCanBeSorted() {
        const Distances distances = distancesFromSorted(3, 200'000);
        QCOMPARE(distances.size(), 181'440U);
        std::string cells = " ABCDEFGH";
        do {
            QCOMPARE(canBeSorted(*Board::fromCells(cells)), distances.contains(cells));
        } while (std::ranges::next_permutation(cells).found);
        QVERIFY(!canBeSorted(*Board::fromCells("ABCDEFGHIJKLMON ")));
        QVERIFY(canBeSorted(*Board::fromCells("ABCDEFGHIJK MNOL")));
        QVERIFY(!canBeSorted(*Board::fromCells("AACDEFGH ")));
    }

    void noEstimateExceedsTheTrueDistance_data() {
        QTest::addColumn<int>("side");
        QTest::newRow("every 3x3 board") << 3;
        QTest::newRow("4x4 boards near the goal") << 4;
        QTest::newRow("5x5 boards near the goal") << 5;
    }
    void noEstimateExceedsTheTrueDistance() {
        QFETCH(int, side);
        const auto estimator = m_tables.estimatorFor(side, m_progress);
        for (const auto& [cells, distance] : distancesFromSorted(side, 200'000)) {
            const int bound =
                Estimator::estimateOf(estimator->positionOf(*Board::fromCells(cells))).lowerBound();
            QVERIFY2(bound <= distance && (distance - bound) % 2 == 0, cells.c_str());
        }
    }

    void movingAPositionGivesTheEstimateOfTheMovedBoard() {
        for (const int side : {3, 4, 5}) {
            const auto estimator = m_tables.estimatorFor(side, m_progress);
            Random random{Seed{7}};
            Board board = scrambledBoard(side, Seed{7});
            slide::Position position = estimator->positionOf(board);
            for (int step = 0; step < 3000; ++step) {
                std::array<Estimator::Probe, 4> probes{};
                const std::span probed(probes.data(), estimator->probe(position, probes.data()));
                estimator->read(probed);
                const Estimator::Probe& chosen = probed[random.next() % probed.size()];
                estimator->play(slide::Position(position), *chosen.change, chosen.outcome, position);
                board = *moved(board, chosen.change->move);
                QCOMPARE(quint64{position.excess}, quint64{estimator->positionOf(board).excess});
            }
        }
    }

    void answersOn3x3AreThoseOfAnExhaustiveSearch() {
        const auto estimator = m_tables.estimatorFor(3, m_progress);
        int count = 0;
        for (const auto& [cells, distance] : distancesFromSorted(3, 200'000)) {
            if (++count % 200 == 0 || distance < 3 || distance >= 30) {
                const Solution best =
                    solve(*Board::fromCells(cells), *estimator, {std::nullopt, 1 + count % 3}, m_progress);
                QVERIFY2(best.length() == distance && best.isShortest() &&
                             sorts(*Board::fromCells(cells), best.letters),
                         cells.c_str());
            }
        }
    }

    void threadsAgreeOnTheShortestLength() {
        const auto estimator = m_tables.estimatorFor(4, m_progress);
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            const Board board = scrambledBoard(4, Seed{seed});
            const Solution alone = solve(board, *estimator, {std::nullopt, 1}, m_progress);
            const Solution shared = solve(board, *estimator, {std::nullopt, 4}, m_progress);
            QCOMPARE(shared.length(), alone.length());
            QVERIFY(shared.isShortest() && sorts(board, shared.letters) && sorts(board, alone.letters));
        }
    }

    void solutionsShortenAndBoundsRiseUntilCancelled() {
        const Board board = scrambledBoard(5, Seed{3});
        std::vector<Solution> seen;
        Progress progress;
        const auto onImproved = [&](const Solution& best) {
            seen.push_back(best);
            if (seen.size() == 5) {
                progress.cancel();
            }
        };
        const Solution best =
            solve(board, *m_tables.estimatorFor(5, m_progress), {std::nullopt, 2, onImproved}, progress);
        QCOMPARE(seen.size(), 5U);
        QCOMPARE(best.letters, seen.back().letters);
        for (std::size_t i = 1; i < seen.size(); ++i) {
            QVERIFY(sorts(board, seen[i].letters) && seen[i].lowerBound <= seen[i].length());
            QVERIFY(seen[i].length() <= seen[i - 1].length() && seen[i].lowerBound >= seen[i - 1].lowerBound);
            QVERIFY(seen[i].length() - seen[i].lowerBound < seen[i - 1].length() - seen[i - 1].lowerBound);
        }
    }

    void hintsReachTheGoalWhateverIsLearntOnTheWay() {
        const auto estimator = m_tables.estimatorFor(5, m_progress);
        Guide guide;
        Board board = scrambledBoard(5, Seed{11});
        for (int left = std::numeric_limits<int>::max(); !isSorted(board);) {
            guide.learn(board,
                        solve(board, *estimator, {Seconds(0), 1}, m_progress)); // Often worse than the last.
            QVERIFY(guide.solutionOf(board)->length() < left);
            left = guide.solutionOf(board)->length();
            QCOMPARE(board.play(guide.solutionOf(board)->letters.substr(0, 1)), 1U);
        }
    }

    void scramblesAreUniform() {
        std::array<int, 9> blanks{};
        for (std::uint64_t seed = 0; seed < 9000; ++seed) {
            const Board board = scrambledBoard(3, Seed{seed});
            QVERIFY(canBeSorted(board));
            ++blanks.at(board.blank());
        }
        QVERIFY(std::ranges::min(blanks) > 880 &&
                std::ranges::max(blanks) < 1120); // Four standard deviations.
    }

private:
    Scratch m_folder;
    TableStore m_tables{m_folder.path()};
    Progress m_progress;
};

QTEST_GUILESS_MAIN(SolverTest)
#include "solver_test.moc"
