#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace pourslide {

enum class Seed : std::uint64_t {};

/// SplitMix64. The standard's distributions and shuffle differ between libraries; this gives a seed the
/// same numbers on every platform.
class Random {
public:
    explicit Random(Seed seed) : m_state(static_cast<std::uint64_t>(seed)) {}

    std::uint64_t next() {
        std::uint64_t mixed = m_state += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    /// From `least` to `most`, both included. The bias is below 2^-32.
    int between(int least, int most) {
        return least + static_cast<int>(next() % static_cast<std::uint64_t>(most - least + 1));
    }

    template <typename Range>
    void shuffle(Range& range) {
        for (auto last = static_cast<int>(std::size(range)) - 1; last > 0; --last) {
            std::swap(range[last], range[between(0, last)]);
        }
    }

private:
    std::uint64_t m_state;
};

} // namespace pourslide
