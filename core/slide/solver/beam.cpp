#include "core/slide/solver/beam.h"

#include "core/slide/solver/ranked_beam.h"

namespace pourslide::slide {

namespace {

constexpr int hopeless = 1 << 16;

class TableRanker {
public:
    using Position = slide::Position;
    static constexpr std::size_t scoreCount = 2048;

    explicit TableRanker(const Estimator& estimator) : m_estimator(estimator) {}

    template <typename Note>
    void score(std::span<const Position> parents, int mostLeft, const Note& note) const {
        constexpr std::size_t batch = 24;
        std::array<std::array<Estimator::Probe, 4 * batch>, 2> probes; // One is read while the other loads.
        Estimator::Probe* waitingEnd = probes[1].data();
        for (std::size_t begin = 0, turn = 0; begin < parents.size() + batch; begin += batch, turn ^= 1) {
            Estimator::Probe* end = probes[turn].data();
            for (std::size_t parent = begin; parent < std::min(begin + batch, parents.size()); ++parent) {
                end = m_estimator.list(parents[parent], mostLeft + 1, end);
            }
            m_estimator.fetch({probes[turn].data(), end});
            m_estimator.read({probes[turn ^ 1].data(), waitingEnd});
            for (const Estimator::Probe* probe = probes[turn ^ 1].data(); probe != waitingEnd; ++probe) {
                // The tables' excesses count a quarter more than they would in a sum of the two lower bounds:
                // what they see of the tiles being in each other's way is only part of it.
                const Summary summary = probe->summary;
                const Estimator::Change& change = *probe->change;
                const int excesses =
                    (summary.boundOf(0) + summary.boundOf(1)) / 2 - summary.manhattanDistance();
                note(probe->parent - parents.data(), static_cast<std::size_t>(change.move),
                     summary.lowerBound() > mostLeft ? hopeless
                                                     : (4 * summary.manhattanDistance()) + (5 * excesses),
                     summary.excessOf(change.view[0]) | summary.excessOf(change.view[1]) << 4);
            }
            waitingEnd = end;
        }
    }

    std::uint64_t play(const Position& parent, int move, unsigned outcome, Position& child) const {
        const Estimator::Change& change = m_estimator.changeOf(parent, move);
        Estimator::play(parent, change,
                        Estimator::summaryAfter(parent, change, {outcome & 15U, outcome >> 4}), child);
        return Estimator::hashOf(child.cells);
    }

    static void stop(Position& position) { Estimator::stop(position); }

private:
    const Estimator& m_estimator;
};

/// A change's conflicts are its costly part, so they are noted as the outcome.
constexpr int noConflicts = 16;

/// Boards of up to 7x7 have a ranker of their own, with less to copy.
constexpr std::size_t mostCellsOfSmallRanker = 49;

template <std::size_t Cells>
class NetworkRanker {
public:
    using Position = Network::Position<Cells>;
    static constexpr std::size_t scoreCount = Cells <= mostCellsOfSmallRanker ? 4096 : 12'288;

    NetworkRanker(const Network& network, const Tracker& tracker) : m_network(network), m_tracker(tracker) {}

    template <typename Note>
    void score(std::span<const Position> parents, int mostLeft, const Note& note) const {
        std::array<Trial, allMoves.size() * batch> room;
        for (std::size_t first = 0; first < parents.size(); first += batch) {
            const std::span trials =
                listMoves(parents.subspan(first, std::min(batch, parents.size() - first)), room);
            addConflicts(trials);
            for (Trial& trial : trials) {
                platform::prefetchAll(*std::min(trial.parent + batch, &parents.back()));
                trial.estimate = m_network.estimateAfter(*trial.parent, trial.change);
            }
            for (const auto& [parent, move, change, estimate] : trials) {
                const int distance = parent->board.distance + change.distance;
                note(parent - parents.data(), move,
                     distance > mostLeft ? hopeless
                     : distance == 0     ? 0
                                         : std::max(Network::partsOfAMove * distance, estimate),
                     change.conflicts + noConflicts);
            }
        }
    }

    std::uint64_t play(const Position& parent, int move, unsigned outcome, Position& child) const {
        const Tracker::Change change =
            m_tracker.changeOf(parent.board, move, static_cast<int>(outcome) - noConflicts);
        m_network.play(parent, change, child.sums);
        m_tracker.play(parent.board, move, change, child.board);
        return child.board.hash;
    }

    static void stop(Position& position) { position.board.moves = 0; }

private:
    static constexpr std::size_t batch = 16;

    struct Trial {
        const Position* parent;
        unsigned move;
        Tracker::Change change;
        int estimate;
    };

    /// Which moves are open, and which change a conflict, cannot be predicted. So each kind is gathered
    /// first, and no branch asks.
    [[nodiscard]] std::span<Trial> listMoves(std::span<const Position> parents,
                                             std::span<Trial> trials) const {
        std::size_t count = 0;
        for (const Position& parent : parents) {
            for (unsigned move = 0; move < allMoves.size(); ++move) {
                trials[count].parent = &parent;
                trials[count].move = move;
                count += parent.board.moves >> move & 1U;
            }
        }
        return trials.first(count);
    }

    void addConflicts(std::span<Trial> trials) const {
        std::array<Trial*, allMoves.size() * batch> inLine;
        std::size_t count = 0;
        for (Trial& trial : trials) {
            trial.change = m_tracker.changeOf(trial.parent->board, trial.move, 0);
            inLine[count] = &trial;
            count += m_tracker.touchesItsLine(trial.parent->board, trial.move, trial.change) ? 1 : 0;
        }
        for (Trial* trial : std::span(inLine).first(count)) {
            trial->change.conflicts =
                m_tracker.conflictsAddedBy(trial->parent->board, trial->move, trial->change);
        }
    }

    const Network& m_network;
    const Tracker& m_tracker;
};

template <std::size_t Cells>
std::optional<std::string> searchWith(const Network& network, const Task& task, BeamOptions options,
                                      const Limits& limits) {
    const Tracker tracker({network.side(), network.side()}, task.shape());
    return Beam(NetworkRanker<Cells>(network, tracker), network.positionOf(tracker.track<Cells>(task)),
                options, limits)
        .search();
}

} // namespace

std::optional<std::string> beamSearch(const Estimator& estimator, const Position& start, BeamOptions options,
                                      const Limits& limits) {
    return Beam(TableRanker(estimator), start, options, limits).search();
}

std::optional<std::string> beamSearch(const Network& network, const Task& task, BeamOptions options,
                                      const Limits& limits) {
    return network.side() * network.side() <= int{mostCellsOfSmallRanker}
               ? searchWith<mostCellsOfSmallRanker>(network, task, options, limits)
               : searchWith<mostCells>(network, task, options, limits);
}

} // namespace pourslide::slide
