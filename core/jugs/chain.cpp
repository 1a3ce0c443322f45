// The arithmetic of a chain that pours from a jug of capacity f into one of capacity t.
//
// Let x be all the water poured so far. A pour stops when the source runs dry, at a multiple of f, or
// when the other jug is full, at a multiple of t. So the pours end at the multiples of f and of t in
// rising order, and the one that ends at x is number x/f + x/t (divisions round down). The two kinds first
// coincide at lcm(f, t); by then every reachable amount has appeared, so no plan goes further. One fill or
// one emptying comes before each pour, so pour n is step 2n.

#include "core/jugs/chain.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace pourslide::jugs {
namespace {

__extension__ using Wide = __int128; // x reaches f * t, up to 10^36.

/// Divides in 64 bits where `dividend` fits them, which is several times faster.
Wide quotientOf(Wide dividend, Amount divisor) {
    const auto narrow = static_cast<Amount>(dividend);
    return narrow == dividend ? narrow / divisor : dividend / divisor;
}

Amount remainderOf(Wide dividend, Amount divisor) {
    return static_cast<Amount>(dividend - quotientOf(dividend, divisor) * divisor);
}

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
    const Amount k = remainderOf(Wide{coefficient} * (wanted / remainder), period);
    return k < 0 ? k + period : k;
}

/// The step at which the pour that brings the total to `x` ends.
Step stepOfPourEndingAt(Wide x, Amount f, Amount t) {
    const Wide timesDry = quotientOf(x, f);
    const Wide timesFull = quotientOf(x, t);
    const bool isCountedTwice = timesDry * f == x && timesFull * t == x;
    return 2 * static_cast<Step>(timesDry + timesFull - (isCountedTwice ? 1 : 0));
}

/// All the water that the first `pours` pours move.
Wide pouredBy(Step pours, Amount f, Amount t) {
    // The pour that ends at i * f is number i + i*f/t, which is at most n exactly if i * (f+t) < (n+1) * t.
    const Wide timesDry = quotientOf(Wide{pours + 1} * t - 1, f + t);
    return std::max(timesDry * f, (pours - timesDry) * t);
}

} // namespace

std::optional<Amount> Chain::waterAt(Step step) const {
    // The tap has given what was poured and what the source still holds. The drain has taken what was poured,
    // less what the other jug holds.
    const Amounts held = amountsAt(step);
    const Wide poured = step < 2 ? 0 : pouredBy(step / 2, m_sourceCapacity, m_otherCapacity);
    const Wide water = 3 * poured + held[m_source] - held[other(m_source)];
    return water <= std::numeric_limits<Amount>::max() ? std::optional(static_cast<Amount>(water))
                                                       : std::nullopt;
}

Amounts Chain::afterPours(Step pours) const {
    Amounts held;
    if (pours == 0) {
        return held;
    }
    const Amount f = m_sourceCapacity;
    const Amount t = m_otherCapacity;
    const Wide x = pouredBy(pours, f, t);
    held[m_source] = (f - remainderOf(x, f)) % f;
    held[other(m_source)] = remainderOf(x - 1, t) + 1;
    return held;
}

Amounts Chain::amountsAt(Step step) const {
    Amounts held = afterPours(step / 2);
    if (step % 2 == 1 && held[m_source] == 0) {
        held[m_source] = m_sourceCapacity;
    } else if (step % 2 == 1) {
        held[other(m_source)] = 0;
    }
    return held;
}

Operation Chain::operationAt(Step step) const {
    if (step % 2 == 0) {
        return pour(m_source, other(m_source));
    }
    return afterPours(step / 2)[m_source] == 0 ? fill(m_source) : empty(other(m_source));
}

std::optional<Step> Chain::stepOf(const Amounts& held) const {
    const Amount f = m_sourceCapacity;
    const Amount t = m_otherCapacity;
    const Amount left = held[m_source];
    const Amount received = held[other(m_source)];
    if (received == 0 && (left == 0 || left == f)) {
        return left == 0 ? 0 : 1;
    }
    if (f == 0 || t == 0 || (left == f && received == t)) {
        return std::nullopt;
    }
    if (left == 0 && received == t) {
        return stepOfPourEndingAt(Wide{f / std::gcd(f, t)} * t, f, t);
    }
    if (left == 0 || left == f) {
        // The source ran dry, x = k * f, and x mod t is in the other jug. The next step fills the source.
        return stepOfPourEndingAt(Wide{leastMultiplier(f, received, t)} * f, f, t) + (left == f ? 1 : 0);
    }
    // The other jug became full, x = k * t, and x + left is a multiple of f. The next step empties that jug.
    return stepOfPourEndingAt(Wide{leastMultiplier(t, f - left, f)} * t, f, t) + (received == 0 ? 1 : 0);
}

} // namespace pourslide::jugs
