// Linked into a program, this asks Linux for 2 MB pages under every large allocation. Filling a fresh column of small
// pages costs more in faults than in arithmetic, and most systems give large ones only on request.

#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)

#include <malloc.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

constexpr std::size_t largePage = std::size_t{2} << 20U;

// What reading a file has freed is kept for the indicators' columns, since it has been paid for in faults already.
[[maybe_unused]] const bool keepsFreedPages =
    mallopt(M_MMAP_THRESHOLD, 16 * largePage) == 1 && mallopt(M_TRIM_THRESHOLD, 32 * largePage) == 1;

void* allocate(std::size_t bytes) {
    if (bytes < largePage) {
        return std::malloc(std::max<std::size_t>(bytes, 1));
    }
    void* memory = nullptr;
    if (posix_memalign(&memory, largePage, bytes) != 0) {
        return nullptr;
    }
    madvise(memory, bytes, MADV_HUGEPAGE); // Only a hint, so a refusal does not matter.
    return memory;
}

} // namespace

void* operator new(std::size_t bytes) {
    while (true) {
        if (void* memory = allocate(bytes)) {
            return memory;
        }
        const std::new_handler makeRoom = std::get_new_handler();
        if (makeRoom == nullptr) {
            throw std::bad_alloc();
        }
        makeRoom();
    }
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    std::free(memory);
}

#endif
