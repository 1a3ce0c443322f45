#pragma once

#include <cstddef>
#include <cstring>
#include <memory>
#include <new>
#include <type_traits>

namespace pourslide::platform {

inline constexpr std::size_t hugePageBytes = std::size_t{2} << 20;

/// Zeroed memory that takes up no room until it is used. It has huge pages where the system offers them:
/// random access to hundreds of megabytes would otherwise spend most of its time translating addresses.
/// Throws `std::bad_alloc`.
[[nodiscard]] std::shared_ptr<void> allocatePages(std::size_t bytes);

/// Asks for huge pages for memory from elsewhere that is not yet used. A small block is left as it is.
void preferHugePages(void* block, std::size_t bytes);

/// Like `allocatePages()`, but less than one huge page comes from the heap, aligned to a cache line. Short
/// searches follow each other by the hundred, and would spend a third of their time on the faults of fresh
/// pages.
[[nodiscard]] inline std::shared_ptr<void> allocateZeroed(std::size_t bytes) {
    if (bytes >= hugePageBytes) {
        return allocatePages(bytes);
    }
    static constexpr std::align_val_t cacheLine{64};
    return {std::memset(operator new(bytes, cacheLine), 0, bytes),
            [](void* block) { operator delete(block, cacheLine); }};
}

/// An array of plain values in such memory. Copies share it.
template <typename Value>
class LargeArray {
    static_assert(std::is_trivially_copyable_v<Value>);

public:
    LargeArray() = default;
    explicit LargeArray(std::size_t size) : m_pages(allocateZeroed(size * sizeof(Value))), m_size(size) {}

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
    asm volatile(""); // Without an effect, GCC may drop the call of a function that only prefetches.
}

template <typename Object>
void prefetchAll(const Object& object) {
    constexpr std::size_t cacheLine = 64;
    for (std::size_t offset = 0; offset < sizeof object; offset += cacheLine) {
        prefetch(reinterpret_cast<const char*>(&object) + offset);
    }
}

} // namespace pourslide::platform
