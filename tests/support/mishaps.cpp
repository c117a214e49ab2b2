#include "tests/support/mishaps.h"

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <csignal>
#include <cstdlib>

namespace gb::test {

#ifndef _WIN32

FileSizeLimit::FileSizeLimit(std::uint64_t bytes) {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    lift_ = [before, handler = std::signal(SIGXFSZ, SIG_IGN)] {
        setrlimit(RLIMIT_FSIZE, &before);
        std::ignore = std::signal(SIGXFSZ, handler);
    };
    const rlimit limit{bytes, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
}

FileSizeLimit::~FileSizeLimit() {
    lift_();
}

std::function<void()> withRoomFor(std::uint64_t bytes, bool kills) {
    return [bytes, kills] {
        const rlimit little{bytes, bytes};
        const rlimit none{};
        setrlimit(RLIMIT_FSIZE, &little);
        setrlimit(RLIMIT_CORE, &none);
        std::ignore = std::signal(SIGXFSZ, kills ? SIG_DFL : SIG_IGN);
    };
}

ForkedProcess::ForkedProcess(const std::function<bool()>& work) : id_(fork()) {
    if (id_ == 0) {
        _exit(work() ? 0 : 1);
    }
}

ForkedProcess::Ending ForkedProcess::wait() const {
    int status = -1;
    waitpid(id_, &status, 0);
    return status == 0 ? Ending::Succeeded : WIFSIGNALED(status) ? Ending::Killed : Ending::Failed;
}

void dieAtOnce() {
    std::ignore = std::raise(SIGKILL);
}

bool giveUpRoot() {
    constexpr uid_t nobody = 65'534;
    return geteuid() != 0 || setuid(nobody) == 0;
}

#else // Only so that the tests link: NEEDS_POSIX skips them first.

FileSizeLimit::FileSizeLimit(std::uint64_t /*bytes*/) {
    std::abort();
}
FileSizeLimit::~FileSizeLimit() = default;
std::function<void()> withRoomFor(std::uint64_t /*bytes*/, bool /*kills*/) {
    std::abort();
}
ForkedProcess::ForkedProcess(const std::function<bool()>& /*work*/) {
    std::abort();
}
ForkedProcess::Ending ForkedProcess::wait() const {
    std::abort();
}
void dieAtOnce() {
    std::abort();
}
bool giveUpRoot() {
    std::abort();
}

#endif

} // namespace gb::test
