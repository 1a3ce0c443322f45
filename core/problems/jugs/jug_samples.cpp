#include "core/problems/jugs/jug_samples.h"

#include <algorithm>

namespace pourslide {
namespace {

using jugs::Amount;
using jugs::Puzzle;

bool allows(const JugLimits& limits, const Puzzle& puzzle) {
    const auto [a, b] = puzzle.capacity;
    const bool isInRange = std::min(a, b) >= 1 && std::max(a, b) <= limits.mostCapacity &&
                           puzzle.target >= limits.leastTarget && puzzle.target <= std::max(a, b);
    return isInRange && (!limits.isCoprimeAndRising || (a <= b && jugs::unit(puzzle) == 1));
}

Puzzle candidate(const JugLimits& limits, Random& random, int turn) {
    const int most = std::array{9, 30, limits.mostCapacity}[random.between(0, 2)];
    int a = random.between(1, most);
    int b = random.between(1, most);
    const int factor = random.between(2, 4);
    switch (turn % 10) {
    case 1: return {{a, b}, a};
    case 3: return {{a, b}, b};
    case 4: // Often impossible.
        a *= limits.isCoprimeAndRising ? 1 : factor;
        b *= limits.isCoprimeAndRising ? 1 : factor;
        break;
    case 5: a = 1; break;
    case 6: a = b; break;
    case 7:
        return {{limits.mostCapacity - 1, limits.mostCapacity},
                limits.mostCapacity / 2}; // The longest answer.
    case 9: return {{a, b}, limits.leastTarget};
    default: break;
    }
    return {{a, b}, random.between(1, std::max(a, b))};
}

auto sizeOf(const Puzzle& puzzle) {
    return std::tuple(puzzle.capacity.a + puzzle.capacity.b + puzzle.target, puzzle.capacity.a,
                      puzzle.capacity.b);
}

} // namespace

std::string jugCaseText(const Puzzle& puzzle) {
    return std::to_string(puzzle.capacity.a) + ' ' + std::to_string(puzzle.capacity.b) + ' ' +
           std::to_string(puzzle.target) + '\n';
}

std::string generateJugCase(const JugLimits& limits, Random& random, int turn) {
    while (true) {
        if (const Puzzle puzzle = candidate(limits, random, turn); allows(limits, puzzle)) {
            return jugCaseText(puzzle);
        }
    }
}

std::vector<std::string> simplerJugCases(const JugLimits& limits, const Puzzle& puzzle) {
    // A fault rarely survives a small change to one number, so all the tiny cases are tried outright.
    constexpr Amount tiny = 5;
    std::vector<Puzzle> candidates(tiny * tiny * (tiny + 1));
    for (Amount code = 0; code < std::ssize(candidates); ++code) {
        candidates[code] = {{1 + code % tiny, 1 + code / tiny % tiny}, code / tiny / tiny};
    }
    for (Amount cut = std::max(puzzle.capacity.a, puzzle.capacity.b); cut > 0; cut /= 2) {
        for (unsigned which = 1; which < 8; ++which) {
            const auto less = [&](Amount amount, unsigned bit) {
                return (which & bit) != 0 ? amount - cut : amount;
            };
            candidates.push_back(
                {{less(puzzle.capacity.a, 1), less(puzzle.capacity.b, 2)}, less(puzzle.target, 4)});
        }
    }
    std::erase_if(candidates, [&](const Puzzle& other) {
        return !allows(limits, other) || sizeOf(other) >= sizeOf(puzzle);
    });
    std::ranges::sort(candidates, {}, sizeOf);
    std::vector<std::string> texts(candidates.size());
    std::ranges::transform(candidates, texts.begin(), jugCaseText);
    return texts;
}

} // namespace pourslide
