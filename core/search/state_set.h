#pragma once

#include "core/platform/memory.h"
#include "core/search/space.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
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
        platform::preferHugePages(m_keys.data(), most * sizeof(Key));
        clearTo(1024);
    }

    StateSet(const StateSet&) = delete;
    StateSet& operator=(const StateSet&) = delete;

    [[nodiscard]] Id size() const { return static_cast<Id>(m_keys.size()); }
    [[nodiscard]] const Key& operator[](Id id) const { return m_keys[id]; }

    /// A new state gets the number that `size()` had.
    Id numberOf(const Key& key) { return numberOf(key, hashOf(key)); }
    Id numberOf(const Key& key, std::uint64_t hash) {
        if (m_keys.size() >= m_room) {
            grow();
        }
        Id& slot = m_slots[placeOf(key, hash)];
        if (slot == vacant) {
            slot = size() | tagOf(hash);
            m_keys.push_back(key);
        }
        return slot & idMask;
    }

    [[nodiscard]] std::optional<Id> find(const Key& key, std::uint64_t hash) const {
        const Id slot = m_slots[placeOf(key, hash)];
        return slot == vacant ? std::nullopt : std::optional(slot & idMask);
    }

    [[nodiscard]] static std::uint64_t hashOf(const Key& key) {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : key) {
            hash = (std::rotl(hash, 29) ^ word) * 0x9E37'79B9'7F4A'7C15U;
        }
        return (hash ^ (hash >> 32U)) * 0x9E37'79B9'7F4A'7C15U;
    }

    /// A look-up in a large set waits for memory twice. A caller with many keys can make the waits overlap,
    /// by calling the first of these for all of them, then the second, and only then looking them up.
    void prefetchSlot(std::uint64_t hash) const { platform::prefetch(&m_slots[homeOf(hash)]); }
    /// Returns the number that the key probably has, or 0 if it is probably new.
    Id prefetchKey(std::uint64_t hash) const { // NOLINT(modernize-use-nodiscard)
        Id likely = vacant;
        for (std::size_t step = 0; step < 2; ++step) {
            likely = std::min(likely, m_slots[(homeOf(hash) + step) & (m_slots.size() - 1)] ^ tagOf(hash));
        }
        likely = likely < size() ? likely : 0;
        platform::prefetch(m_keys.data() + likely);
        return likely;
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
        std::uint64_t differences = 0;
        for (std::size_t word = 0; word < Words; ++word) {
            differences |= one[word] ^ other[word];
        }
        return differences == 0;
    }
    [[nodiscard]] static Id tagOf(std::uint64_t hash) { return static_cast<Id>(hash) & ~idMask; }
    [[nodiscard]] std::size_t homeOf(std::uint64_t hash) const {
        return (hash >> 32U) * m_slots.size() >> 32U;
    }

    /// The slot that has the key, or else the vacant one where it would go.
    [[nodiscard]] std::size_t placeOf(const Key& key, std::uint64_t hash) const {
        std::size_t at = homeOf(hash);
        for (; m_slots[at] != vacant; at = (at + 1) & (m_slots.size() - 1)) {
            if (const Id id = m_slots[at] ^ tagOf(hash); id <= idMask && isSame(m_keys[id], key)) {
                break;
            }
        }
        return at;
    }

    void clearTo(std::size_t slots) {
        // A full table is slower to search, but a very large one is slower still to grow.
        m_room = slots < (1U << 26U) ? slots / 2 : slots / 4 * 3 + slots / 64;
        m_slots = platform::LargeArray<Id>(slots); // A large one takes no memory until the old one has gone.
        std::fill_n(m_slots.data(), slots, vacant);
    }

    void grow() {
        const std::size_t slots = m_slots.size() * (m_slots.size() < (1U << 26U) ? 4 : 2);
        clearTo(slots);
        for (Id id = 0; id < size(); ++id) {
            constexpr Id lead = 32;
            prefetchSlot(hashOf(m_keys[std::min(id + lead, size() - 1)]));
            const std::uint64_t hash = hashOf(m_keys[id]);
            std::size_t at = homeOf(hash);
            while (m_slots[at] != vacant) {
                at = (at + 1) & (slots - 1);
            }
            m_slots[at] = id | tagOf(hash);
        }
    }

    std::vector<Key> m_keys;
    std::size_t m_room = 0;
    platform::LargeArray<Id> m_slots;
};

} // namespace pourslide::search
