#pragma once

#include "core/platform/memory.h"
#include "core/search/space.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace pourslide::search {

/// Numbers packed states from 0, in the order they are found. It takes fewer than 2^`stateIdBits`.
template <std::size_t Words>
class StateSet {
public:
    using Key = std::array<std::uint64_t, Words>;
    using Id = std::uint32_t;

    /// Room for `most` is set aside, and takes no memory until it is used.
    explicit StateSet(std::size_t most) {
        m_keys.reserve(most);
        clearTo(1024);
    }

    StateSet(const StateSet&) = delete;
    StateSet& operator=(const StateSet&) = delete;

    [[nodiscard]] Id size() const { return static_cast<Id>(m_keys.size()); }
    [[nodiscard]] const Key& operator[](Id id) const { return m_keys[id]; }

    /// A new state gets the number that `size()` had.
    Id numberOf(const Key& key) {
        if (2 * m_keys.size() > m_slots.size()) {
            grow();
        }
        const std::uint64_t hash = hashOf(key);
        std::size_t at = homeOf(hash);
        for (; m_slots[at] != vacant; at = (at + 1) & (m_slots.size() - 1)) {
            if (const Id id = m_slots[at] ^ tagOf(hash); id <= idMask && isSame(m_keys[id], key)) {
                return id;
            }
        }
        m_slots[at] = size() | tagOf(hash);
        m_keys.push_back(key);
        return size() - 1;
    }

    /// Removes the newest states until `kept` are left. No older one has probed past their slots.
    void shrinkTo(Id kept) {
        for (; size() > kept; m_keys.pop_back()) {
            std::size_t at = homeOf(hashOf(m_keys.back()));
            while ((m_slots[at] & idMask) != size() - 1) {
                at = (at + 1) & (m_slots.size() - 1);
            }
            m_slots[at] = vacant;
        }
    }

private:
    // A slot's top bits are a part of its key's hash, which spares most looks at other keys.
    static constexpr Id idMask = (1U << stateIdBits) - 1;
    static constexpr Id vacant = ~Id{0};

    [[nodiscard]] static bool isSame(const Key& one, const Key& other) {
        return one[0] == other[0] && (Words == 1 || one == other);
    }
    [[nodiscard]] static Id tagOf(std::uint64_t hash) { return static_cast<Id>(hash) & ~idMask; }
    [[nodiscard]] std::size_t homeOf(std::uint64_t hash) const {
        return (hash >> 32U) * m_slots.size() >> 32U;
    }

    [[nodiscard]] static std::uint64_t hashOf(const Key& key) {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : key) {
            hash = (hash ^ word) * 0x9E37'79B9'7F4A'7C15U;
            hash = (hash ^ (hash >> 32U)) * 0x9E37'79B9'7F4A'7C15U;
        }
        return hash;
    }

    void clearTo(std::size_t slots) {
        m_slots = platform::LargeArray<Id>(slots); // A large one takes no memory until the old one has gone.
        std::fill_n(m_slots.data(), slots, vacant);
    }

    void grow() {
        const std::size_t slots = m_slots.size() * (m_slots.size() < (1U << 24U) ? 4 : 2);
        clearTo(slots);
        for (Id id = 0; id < size(); ++id) {
            const std::uint64_t hash = hashOf(m_keys[id]);
            std::size_t at = homeOf(hash);
            while (m_slots[at] != vacant) {
                at = (at + 1) & (slots - 1);
            }
            m_slots[at] = id | tagOf(hash);
        }
    }

    std::vector<Key> m_keys;
    platform::LargeArray<Id> m_slots;
};

} // namespace pourslide::search
