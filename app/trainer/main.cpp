// Makes the weights that rank the solver's beam: pourslide-train SIDE MILLIONS FILE.
//
// It plays generated boards. At each, a small beam looks some moves ahead with the weights so far, and the
// estimate learns to be those moves plus the best estimate there. No solver and no outside data take part.

#include "app/trainer/learner.h"
#include "core/slide/solver/instructions.h"

#include <bit>
#include <fstream>
#include <iostream>
#include <limits>

using namespace pourslide;
using namespace pourslide::slide;

namespace {

constexpr int movesAhead = 10;
constexpr std::size_t width = 8;
constexpr float firstRate = 3e-4F;
/// Random moves before each lesson. Without them it learns what its own small beam needs, not what is
/// shortest.
constexpr int mostJostles = 20;
/// Consecutive boards of one game are alike, so this many games take turns.
constexpr std::size_t gameCount = 512;
constexpr int leastLargeSide = 7;
constexpr std::int64_t boardsBetweenRoundings = 20'000;

struct Outlook {
    float moves = 0;
    std::optional<TrainingBoard> next; ///< Nothing if the goal is in sight.
};

class Lookahead {
public:
    explicit Lookahead(const Tracker& tracker) : m_tracker(tracker) {}

    /// The game goes on from any of the beam's last boards, so that it also meets those that only look good.
    Outlook from(const Network& network, const TrainingBoard& start, Random& random) {
        m_layers[0][0] = network.positionOf(start);
        std::size_t size = 1;
        for (int depth = 0; depth < movesAhead; ++depth) {
            const auto& layer = m_layers[depth % 2];
            std::size_t count = 0;
            for (unsigned parent = 0; parent < size; ++parent) {
                for (unsigned moves = layer[parent].board.moves; moves != 0; moves &= moves - 1) {
                    const unsigned place = (4 * parent) + std::countr_zero(moves);
                    const Tracker::Change& change = m_changes[place] =
                        m_tracker.changeOf(layer[parent].board, place % 4);
                    if (layer[parent].board.distance + change.distance == 0) {
                        return {static_cast<float>(depth + 1)};
                    }
                    const int floor =
                        Network::partsOfAMove * (layer[parent].board.distance + change.distance);
                    m_ranked[count++] =
                        (std::max(floor, network.estimateAfter(layer[parent], change)) * places) +
                        static_cast<int>(place);
                }
            }
            size = std::min(width, count);
            sortRanked(count);
            for (std::size_t child = 0; child < size; ++child) {
                const unsigned place = m_sorted[child] % places;
                Network::Position<mostCells>& made = m_layers[1 - (depth % 2)][child];
                network.play(layer[place / 4], m_changes[place], made.sums);
                m_tracker.play(layer[place / 4].board, place % 4, m_changes[place], made.board);
            }
        }
        const int best = m_sorted[0] / places;
        const int isAny = random.between(0, 1);
        const int chosen = isAny * random.between(0, static_cast<int>(size) - 1);
        return {movesAhead + (static_cast<float>(best) / Network::partsOfAMove),
                m_layers[movesAhead % 2][chosen].board};
    }

private:
    static constexpr int places = 4 * width;

    /// By counting, which has no branch to guess wrong.
    void sortRanked(std::size_t count) {
        std::fill(m_ranked.begin() + static_cast<std::ptrdiff_t>(count), m_ranked.end(),
                  std::numeric_limits<int>::max());
        for (const int own : std::span(m_ranked).first(count)) {
            int before = 0;
            for (const int other : m_ranked) {
                before += other < own ? 1 : 0;
            }
            m_sorted[before] = own;
        }
    }

    const Tracker& m_tracker;
    std::array<std::array<Network::Position<mostCells>, width>, 2> m_layers{};
    std::array<Tracker::Change, places> m_changes{};
    std::array<int, places> m_ranked{};
    std::array<int, places> m_sorted{};
};

struct Game {
    TrainingBoard board{};
    int turnsLeft = 0;
};

/// Early games start near the goal: with nothing known there, the targets of far boards would run away.
Game newGame(const Tracker& tracker, Shape shape, double done, Random& random) {
    constexpr double shareOfGrowth = 0.1;
    Task task{risingGrid(shape), risingGrid(shape)};
    if (shape.rows >= leastLargeSide && random.between(0, 9) < 6) {
        // So few games of this size end that all estimates would drift upwards together.
        task.start = scrambled(task.goal, Seed{random.next()}, random.between(1, 40));
        return {tracker.track<mostCells>(task), 1};
    }
    if (done > shareOfGrowth && random.between(0, 3) > 0) {
        // The largest network also serves the smaller shapes, in its lower right corner.
        const auto anySide = [&] {
            return shape.rows == mostSide ? std::min(mostSide, random.between(5, 16)) : shape.rows;
        };
        const Shape open{anySide(), anySide()};
        const Task part = risingTask(scrambled(risingGrid(open), Seed{random.next()}));
        const auto board = Tracker(shape, open).track<mostCells>(part);
        return {board, 4 + (2 * board.distance / movesAhead)};
    }
    for (int moves = random.between(1, 20 + static_cast<int>(1500 * std::min(1.0, done / shareOfGrowth)));
         task.start == task.goal || moves > 0; --moves) {
        task.start.play(std::string(1, letterOf(allMoves[random.between(0, 3)])));
    }
    const auto board = tracker.track<mostCells>(task);
    return {board, 4 + (2 * board.distance / movesAhead)};
}

std::vector<std::int16_t> train(int side, std::int64_t boards) {
    const Shape shape{side, side};
    const Tracker tracker(shape, shape);
    Random random(Seed{1});
    Learner learner(side, random);
    Lookahead lookahead(tracker);
    std::vector<Game> games(gameCount);
    for (std::int64_t first = 0; first < boards; first += boardsBetweenRoundings) {
        const double done = static_cast<double>(first) / static_cast<double>(boards);
        const Network network(side, learner.rounded());
        double error = 0;
        for (std::size_t turn = 0; turn < boardsBetweenRoundings; ++turn) {
            Game& game = games[turn % gameCount];
            if (game.turnsLeft-- <= 0) {
                game = newGame(tracker, shape, done, random);
            }
            for (int moves = random.between(0, mostJostles); moves > 0; --moves) {
                if (const auto move = static_cast<unsigned>(random.between(0, 3));
                    (game.board.moves >> move & 1U) != 0) {
                    tracker.play(TrainingBoard(game.board), move, tracker.changeOf(game.board, move),
                                 game.board);
                }
            }
            game.board.moves = tracker.movesAt(game.board.blank);
            const Outlook outlook =
                with(bestInstructions(), [&] { return lookahead.from(network, game.board, random); });
            const auto mostMoves =
                static_cast<float>((1.3 * game.board.distance) + ((side >= leastLargeSide ? 6 : 12) * side));
            error += std::abs(learner.learn(game.board,
                                            game.board.distance == 0 ? 0 : std::min(outlook.moves, mostMoves),
                                            firstRate * static_cast<float>(1.01 - done)));
            game = outlook.next ? Game{*outlook.next, game.turnsLeft} : Game();
        }
        if (first / boardsBetweenRoundings % 250 == 0) {
            std::cerr << static_cast<int>(100 * done) << "%: off by " << error / boardsBetweenRoundings
                      << " moves\n";
        }
    }
    return learner.rounded();
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv, argv + argc);
    const auto numberAt = [&](std::size_t place) {
        return words.size() == 4 ? std::strtol(words[place].c_str(), nullptr, 10) : 0;
    };
    if (numberAt(1) < leastSide || numberAt(1) > mostSide || numberAt(2) < 1) {
        std::cerr << "Usage: pourslide-train SIDE MILLIONS FILE\n";
        return EXIT_FAILURE;
    }
    const std::vector<std::int16_t> weights = train(static_cast<int>(numberAt(1)), numberAt(2) * 1'000'000);
    std::ofstream file(words[3], std::ios::binary);
    for (const std::int16_t weight : weights) { // The high byte first.
        file.put(static_cast<char>(weight >> 8)).put(static_cast<char>(weight));
    }
    return file.flush() ? EXIT_SUCCESS : EXIT_FAILURE;
}
