#pragma once

#include "core/jugs/task.h"

#include <algorithm>
#include <bit>

namespace pourslide::jugs {

/// Where each jug's amount lies among the bits of a packed state.
class Packing {
public:
    explicit Packing(const Task& task) {
        int used = 0;
        for (const Jug jug : task.jugs()) {
            const int bits =
                std::max(1, static_cast<int>(std::bit_width(static_cast<std::uint64_t>(task.capacity[jug]))));
            if (used + bits > 64) {
                ++m_words;
                used = 0;
            }
            m_fields[jug] = {m_words - 1, used, (std::uint64_t{1} << bits) - 1};
            used += bits;
        }
    }

    [[nodiscard]] std::size_t words() const { return m_words; }

    template <std::size_t Words>
    [[nodiscard]] Amount amountIn(const std::array<std::uint64_t, Words>& key, Jug jug) const {
        const Field& field = m_fields[jug];
        return static_cast<Amount>((key[Words == 1 ? 0 : field.word] >> field.shift) & field.mask);
    }

    /// `change` may be negative.
    template <std::size_t Words>
    void add(std::array<std::uint64_t, Words>& key, Jug jug, Amount change) const {
        const Field& field = m_fields[jug];
        key[Words == 1 ? 0 : field.word] += static_cast<std::uint64_t>(change) << field.shift;
    }

    /// Changes `key` as an operation does that moves `moved` units of water.
    template <std::size_t Words>
    void perform(std::array<std::uint64_t, Words>& key, Operation operation, Amount moved) const {
        add(key, operation.source, operation.action == Action::Fill ? 0 : -moved);
        add(key, operation.destination, operation.action == Action::Empty ? 0 : moved);
    }

private:
    struct Field {
        std::size_t word = 0;
        int shift = 0;
        std::uint64_t mask = 0;
    };

    PerJug<Field> m_fields;
    std::size_t m_words = 1;
};

} // namespace pourslide::jugs
