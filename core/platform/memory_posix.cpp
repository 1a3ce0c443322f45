#include "core/platform/memory.h"

#include <new>
#include <sys/mman.h>

namespace pourslide::platform {

void preferHugePages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    if (std::align(hugePageBytes, hugePageBytes, block, bytes) != nullptr) {
        madvise(block, bytes / hugePageBytes * hugePageBytes, MADV_HUGEPAGE);
    }
#endif
}

std::shared_ptr<void> allocatePages(std::size_t bytes) {
    const std::size_t mapped = bytes + 2 * hugePageBytes;
    void* const pages = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) {
        throw std::bad_alloc();
    }
    void* start = pages;
    std::size_t room = mapped;
    std::align(hugePageBytes, bytes, start, room);
    preferHugePages(start, room);
    return {start, [pages, mapped](void*) { munmap(pages, mapped); }};
}

} // namespace pourslide::platform
