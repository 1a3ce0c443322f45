// The arithmetic of a chain that pours from a jug of capacity f into one of capacity t.
//
// Let x be all the water poured so far. A pour stops when the source runs dry, at a multiple of f, or
// when the other jug is full, at a multiple of t. So the pours end at the multiples of f and of t in
// rising order, and the one that ends at x is number x/f + x/t (divisions round down). The two kinds first
// coincide at lcm(f, t); by then every reachable amount has appeared, so no plan goes further. One fill or
// one emptying comes before each pour, so pour n is step 2n.

#include "plan.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace pourslide::jugs {
namespace {

__extension__ using Wide = __int128; // x reaches f * t, up to 10^36.

constexpr Step never = std::numeric_limits<Step>::max();

/// The least positive k with k * factor = wanted (mod modulus), by the extended Euclidean algorithm.
/// `wanted` must be a multiple of gcd(factor, modulus) and no multiple of `modulus`.
Amount leastMultiplier(Amount factor, Amount wanted, Amount modulus) {
    Amount remainder = modulus;
    Amount nextRemainder = factor % modulus;
    Amount coefficient = 0; // Invariant: coefficient * factor = remainder (mod modulus).
    Amount nextCoefficient = 1;
    while (nextRemainder != 0) {
        const Amount quotient = remainder / nextRemainder;
        remainder = std::exchange(nextRemainder, remainder - quotient * nextRemainder);
        coefficient = std::exchange(nextCoefficient, coefficient - quotient * nextCoefficient);
    }
    const Amount period = modulus / remainder;
    const auto k = static_cast<Amount>(Wide{coefficient} * (wanted / remainder) % period);
    return k < 0 ? k + period : k;
}

/// The step at which the pour that brings the total to `x` ends.
Step stepOfPourEndingAt(Wide x, Amount f, Amount t) {
    const bool countedTwice = x % f == 0 && x % t == 0;
    return 2 * static_cast<Step>(x / f + x / t - (countedTwice ? 1 : 0));
}

/// The steps that the chain from `source` takes to a goal. The puzzle is solvable and its target not 0.
Step chainLength(const Puzzle& puzzle, Jug source) {
    const Amount f = puzzle.capacity[source];
    const Amount t = puzzle.capacity[other(source)];
    const Amount c = puzzle.target;
    if (counts(puzzle.goal, source) && c == f) {
        return 1;
    }
    if (f == 0 || t == 0) {
        return never;
    }
    Step length = never;
    if (counts(puzzle.goal, source) && c < f) {
        // The other jug has just become full, x = k * t, and leaves c behind: x + c is a multiple of f.
        length = stepOfPourEndingAt(Wide{leastMultiplier(t, f - c, f)} * t, f, t);
    }
    if (counts(puzzle.goal, other(source)) && c <= t) {
        // The source has just run dry, x = k * f, and x mod t is c. Or c is t, when it first becomes full.
        const Wide x = c == t ? Wide{t} : Wide{leastMultiplier(f, c, t)} * f;
        length = std::min(length, stepOfPourEndingAt(x, f, t));
    }
    return length;
}

} // namespace

std::optional<Plan> Plan::solve(const Puzzle& puzzle) {
    if (obstacle(puzzle)) {
        return std::nullopt;
    }
    if (puzzle.target == 0) {
        return Plan(puzzle, Jug::A, 0);
    }
    const Step fromA = chainLength(puzzle, Jug::A);
    const Step fromB = chainLength(puzzle, Jug::B);
    return fromA <= fromB ? Plan(puzzle, Jug::A, fromA) : Plan(puzzle, Jug::B, fromB);
}

State Plan::afterPours(Step pours) const {
    State state;
    if (pours == 0) {
        return state;
    }
    const Amount f = m_puzzle.capacity[m_source];
    const Amount t = m_puzzle.capacity[other(m_source)];
    // The pour that ends at i * f is number i + i*f/t, which is at most n exactly if i * (f+t) < (n+1) * t.
    const Wide ranDry = (Wide{pours + 1} * t - 1) / (f + t);
    const Wide x = std::max(ranDry * f, (pours - ranDry) * t);
    state[m_source] = static_cast<Amount>((f - x % f) % f);
    state[other(m_source)] = static_cast<Amount>((x - 1) % t + 1);
    return state;
}

State Plan::stateAt(Step step) const {
    step = std::clamp<Step>(step, 0, m_length);
    const State poured = afterPours(step / 2);
    return step % 2 == 0 ? poured : apply(m_puzzle, poured, operationAt(step));
}

Operation Plan::operationAt(Step step) const {
    if (step % 2 == 0) {
        return pour(m_source, other(m_source));
    }
    return afterPours(step / 2)[m_source] == 0 ? fill(m_source) : empty(other(m_source));
}

} // namespace pourslide::jugs
