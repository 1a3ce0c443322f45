#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <queue>
#include <vector>

namespace pourslide::search {

/// A priority queue for Dijkstra's algorithm, which gives the lowest cost first, and then the lowest number.
///
/// A binary heap of millions waits for memory at every level. Here an entry waits in a bucket, chosen by the
/// highest bit in which its cost differs from the lowest cost, and buckets are only read in order.
class RadixHeap {
public:
    struct Entry {
        std::uint64_t cost;
        std::uint32_t id;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] bool isEmpty() const { return m_size == 0; }

    void push(Entry entry) {
        if (m_filledBuckets == 0 && m_size < mostDueAtOnce) { // A short queue needs no buckets.
            m_dueCost = std::max(m_dueCost, entry.cost);
        }
        place(entry);
        ++m_size;
    }

    /// Calls `prefetch` with the numbers that will soon be at the top.
    [[nodiscard]] Entry top(const auto& prefetch) {
        if (m_due.empty()) {
            splitFirstBucket(prefetch);
        }
        return m_due.top();
    }

    /// Removes the entry that `top()` has just returned.
    void pop() {
        m_due.pop();
        --m_size;
    }

private:
    static constexpr std::size_t mostDueAtOnce = 32;

    void place(Entry entry) {
        if (entry.cost <= m_dueCost) {
            m_due.push(entry);
        } else {
            const auto bit = std::bit_width(entry.cost ^ m_dueCost) - 1;
            m_buckets[bit].push_back(entry);
            m_filledBuckets |= std::uint64_t{1} << bit;
        }
    }

    /// Its entries agree in all higher bits, so each of them moves to an earlier bucket, or is due.
    void splitFirstBucket(const auto& prefetch) {
        std::vector<Entry>& bucket = m_buckets[std::countr_zero(m_filledBuckets)];
        m_filledBuckets &= m_filledBuckets - 1;
        m_dueCost = bucket.size() <= mostDueAtOnce ? std::ranges::max(bucket, {}, &Entry::cost).cost
                                                   : std::ranges::min(bucket, {}, &Entry::cost).cost;
        for (const Entry entry : bucket) {
            if (entry.cost <= m_dueCost) {
                prefetch(entry.id);
            }
            place(entry);
        }
        bucket.clear();
        if (constexpr std::size_t mostKept = 1 << 16; bucket.capacity() > mostKept) {
            bucket.shrink_to_fit();
        }
    }

    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_due; ///< Those up to `m_dueCost`.
    std::uint64_t m_dueCost = 0;
    std::array<std::vector<Entry>, 64> m_buckets;
    std::uint64_t m_filledBuckets = 0; ///< Bit n stands for bucket n.
    std::size_t m_size = 0;
};

} // namespace pourslide::search
