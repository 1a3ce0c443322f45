#include "core/slide/solver/beam_solver.h"

#include "core/slide/solver/beam.h"
#include "core/slide/solver/row_by_row.h"
#include "core/slide/solver/turned_task.h"

#include <cmath>
#include <numbers>

namespace pourslide::slide {

namespace {

constexpr std::size_t leastWidth = 256;
constexpr std::size_t patience = 40;

std::size_t widthFor(const Network& network, Seconds time, const Limits& limits) {
    constexpr double morePerThreadSecondThanAnyMachine = 2e5;
    // A position of the width takes about 1,000 bytes up to 7x7, and twice that beyond.
    const double mostWidth = network.side() <= 7 ? 3.5e5 : 1.5e5;
    return static_cast<std::size_t>(std::clamp(
        time.count() * limits.threads * morePerThreadSecondThanAnyMachine, double{leastWidth}, mostWidth));
}

/// For a task that a network covers, with the blank's goal last.
std::string sortByNetwork(const Network& network, const Task& task, const Limits& limits) {
    std::string best;
    Task rest = task;
    // A narrow beam may stall, and then a wider one goes on from the best board that it met.
    for (std::size_t width = leastWidth; rest.start != rest.goal && width <= 16 * leastWidth; width *= 4) {
        const std::string more =
            beamSearch(network, rest, {width, mostBeamDepth, false, patience}, limits).value_or("");
        rest.start.play(more);
        best += more;
    }
    best += rest.start == rest.goal ? "" : sortRowByRow(rest);
    // A beam shares out its time by the length to beat, so a short one goes first to make that a close guess.
    for (const double share : {0.02, 1.0}) {
        const Seconds time = (limits.deadline - Clock::now()) * share;
        Limits own = limits;
        own.deadline = after(time);
        if (!best.empty() && !own.areReached()) {
            best = beamSearch(network, task,
                              {widthFor(network, time, limits), static_cast<int>(best.size()), true}, own)
                       .value_or(best);
        }
    }
    return best;
}

std::string sortOnce(const Task& task, const Limits& limits) {
    const Reduction blankLast = reduce(task, task.shape().cellCount());
    return blankLast.around(sortByNetwork(Network::covering(task.shape()), blankLast.rest, limits));
}

/// From the goal back to the start. The network sees other boards on that way, and so makes other mistakes.
std::string sortBackwards(const Task& task, const Limits& limits) {
    const TurnedTask backwards({task.goal, task.start});
    return undone(backwards.toOriginal(sortOnce(backwards.task(), limits)));
}

/// A network leads only to a board with the blank in a corner. This counts the moves up to the first such
/// board after `least` of them, or all of them if there is none.
std::size_t movesToCorner(Grid board, std::string_view letters, std::size_t least) {
    const Shape shape = board.shape();
    std::size_t count = 0;
    while (count < letters.size() && (count < least || shape.rowOf(board.blank()) % (shape.rows - 1) != 0 ||
                                      shape.columnOf(board.blank()) % (shape.columns - 1) != 0)) {
        board.play(letters.substr(count++, 1));
    }
    return count;
}

} // namespace

void shortenByBeams(const Task& task, std::string letters, const Limits& limits,
                    const std::function<void(const std::string&)>& onShorter) {
    const auto solveFrom = [&](std::size_t kept, Seconds time, const auto& sort) {
        Reduction cut{letters.substr(0, kept), task, {}};
        cut.rest.start.play(cut.before);
        Limits own = limits;
        own.deadline = std::min(limits.deadline, after(time));
        if (std::string found = cut.around(sort(cut.rest, own)); found.size() < letters.size()) {
            letters = std::move(found);
            onShorter(letters);
        }
    };
    const auto timeLeft = [&] { return Seconds(limits.deadline - Clock::now()); };
    solveFrom(0, Seconds(0), sortOnce);
    for (Seconds slice(0.1); slice < timeLeft() / 16 && !limits.areReached(); slice *= 8) {
        solveFrom(0, slice, sortOnce);
    }
    // Memory limits a beam's width. Time beyond that goes into solving the best solution's ends anew, in both
    // directions, which gives the whole width to what follows from one of its boards.
    const auto hasTime = [&] { return timeLeft() > Seconds(0.01) && !limits.isCancelled(); };
    for (double place = 0; hasTime(); place = std::fmod(place + std::numbers::phi, 1.0)) {
        constexpr double mostKept = 0.6;
        const auto kept = static_cast<std::size_t>(place * mostKept * static_cast<double>(letters.size()));
        solveFrom(kept, timeLeft(), sortOnce);
        if (hasTime()) {
            solveFrom(movesToCorner(task.start, letters, kept), timeLeft(), sortBackwards);
        }
    }
}

} // namespace pourslide::slide
