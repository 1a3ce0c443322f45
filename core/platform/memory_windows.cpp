#include "core/platform/memory.h"

#include <new>
#include <windows.h>

namespace pourslide::platform {

// Large pages need a privilege that users do not have.
void preferHugePages(void* /*block*/, std::size_t /*bytes*/) {} // Windows grants them only with a privilege.

std::shared_ptr<void> allocatePages(std::size_t bytes) {
    void* const pages = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (pages == nullptr) {
        throw std::bad_alloc();
    }
    return {pages, [](void* start) { VirtualFree(start, 0, MEM_RELEASE); }};
}

} // namespace pourslide::platform
