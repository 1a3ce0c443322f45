#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>

namespace pourslide::platform {

enum class Pages {
    /// Where the system has them. Random access to hundreds of megabytes would otherwise spend most of its
    /// time translating addresses.
    Huge,
    Small ///< For memory of which little may be used.
};

/// Zeroed memory that takes up no room until it is used. Throws `std::bad_alloc`.
[[nodiscard]] std::shared_ptr<void> allocatePages(std::size_t bytes, Pages kind);

/// An array of plain values in such memory. Copies share it.
template <typename Value>
class LargeArray {
    static_assert(std::is_trivially_copyable_v<Value>);

public:
    LargeArray() = default;
    explicit LargeArray(std::size_t size, Pages kind = Pages::Huge)
        : m_pages(allocatePages(size * sizeof(Value), kind)), m_size(size) {}

    [[nodiscard]] Value* data() const { return static_cast<Value*>(m_pages.get()); }
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] Value& operator[](std::size_t index) const { return data()[index]; }

private:
    std::shared_ptr<void> m_pages;
    std::size_t m_size = 0;
};

/// Starts to load `address` into the cache.
inline void prefetch(const void* address) {
    __builtin_prefetch(address);
}

} // namespace pourslide::platform
