// The arithmetic of a chain that pours from a jug of capacity f into one of capacity t.
//
// Let x be all the water poured so far. A pour stops when the source runs dry, at a multiple of f, or
// when the other jug is full, at a multiple of t. So the pours end at the multiples of f and of t in
// rising order, and the one that ends at x is number x/f + x/t (divisions round down). The two kinds first
// coincide at lcm(f, t); by then every reachable amount has appeared, so no plan goes further. One fill or
// one emptying comes before each pour, so pour n is step 2n.

#include "chain.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace pourslide::jugs {
namespace {

__extension__ using Wide = __int128; // x reaches f * t, up to 10^36.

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

} // namespace

State Chain::afterPours(Step pours) const {
    State state;
    if (pours == 0) {
        return state;
    }
    const Amount f = m_capacity[m_source];
    const Amount t = m_capacity[other(m_source)];
    // The pour that ends at i * f is number i + i*f/t, which is at most n exactly if i * (f+t) < (n+1) * t.
    const Wide ranDry = (Wide{pours + 1} * t - 1) / (f + t);
    const Wide x = std::max(ranDry * f, (pours - ranDry) * t);
    state[m_source] = static_cast<Amount>((f - x % f) % f);
    state[other(m_source)] = static_cast<Amount>((x - 1) % t + 1);
    return state;
}

State Chain::stateAt(Step step) const {
    const State poured = afterPours(step / 2);
    return step % 2 == 0 ? poured : apply({m_capacity}, poured, operationAt(step));
}

Operation Chain::operationAt(Step step) const {
    if (step % 2 == 0) {
        return pour(m_source, other(m_source));
    }
    return afterPours(step / 2)[m_source] == 0 ? fill(m_source) : empty(other(m_source));
}

std::optional<Step> Chain::stepOf(State state) const {
    const Amount f = m_capacity[m_source];
    const Amount t = m_capacity[other(m_source)];
    const Amount left = state[m_source];
    const Amount held = state[other(m_source)];
    if (f > 0 && left == f && held == 0) {
        return 1;
    }
    if (f == 0 || t == 0 || state == State{} || state == m_capacity) {
        return std::nullopt;
    }
    if (left == 0 && held == t) {
        return stepOfPourEndingAt(Wide{f / std::gcd(f, t)} * t, f, t);
    }
    if (left == 0 || left == f) {
        // The source ran dry, x = k * f, and x mod t is in the other jug. The next step fills the source.
        return stepOfPourEndingAt(Wide{leastMultiplier(f, held, t)} * f, f, t) + (left == f ? 1 : 0);
    }
    // The other jug became full, x = k * t, and x + left is a multiple of f. The next step empties that jug.
    return stepOfPourEndingAt(Wide{leastMultiplier(t, f - left, f)} * t, f, t) + (held == 0 ? 1 : 0);
}

std::optional<Step> firstGoal(const Puzzle& puzzle, const Chain& chain, Step first) {
    std::optional<Step> best;
    for (const Jug jug : allJugs) {
        if (!counts(puzzle.goal, jug) || puzzle.target > puzzle.capacity[jug]) {
            continue;
        }
        for (State goal : {State{}, puzzle.capacity}) {
            goal[jug] = puzzle.target;
            const std::optional<Step> step = chain.stepOf(goal);
            best = step && *step >= first && (!best || *step < *best) ? step : best;
        }
    }
    return best;
}

} // namespace pourslide::jugs
