#include "core/platform/memory.h"

#include <new>
#include <sys/mman.h>

namespace pourslide::platform {

std::shared_ptr<void> allocatePages(std::size_t bytes, Pages kind) {
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    const bool isHuge = kind == Pages::Huge && bytes >= hugePage;
    const std::size_t mapped = bytes + (isHuge ? 2 * hugePage : 1);
    void* const pages = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) {
        throw std::bad_alloc();
    }
    void* start = pages;
    if (std::size_t room = mapped; isHuge) {
        std::align(hugePage, bytes, start, room);
#ifdef MADV_HUGEPAGE
        madvise(start, room, MADV_HUGEPAGE);
#endif
    }
    return {start, [pages, mapped](void*) { munmap(pages, mapped); }};
}

} // namespace pourslide::platform
