#include "core/research/trials/parallel.h"

#include <atomic>
#include <future>
#include <mutex>
#include <vector>

namespace gb::research {

bool runInParallel(std::size_t count, std::size_t threads, const Task& task, const Progress& progress) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> stopped = false;
    std::mutex reporting;
    double done = 0;
    const auto work = [&] {
        double counted = 0; // Of this thread's tasks.
        double finished = 0;
        const Progress own([&](double fraction) {
            if (const std::unique_lock lock(reporting, std::try_to_lock); lock && !stopped) {
                const double reached = std::max(counted, finished + fraction);
                done += reached - std::exchange(counted, reached);
                if (!progress.report(done / static_cast<double>(count))) {
                    stopped = true;
                }
            }
            return !stopped;
        });
        try {
            for (std::size_t index = next++; index < count && own.report(0); index = next++, ++finished) {
                if (!task(index, own)) {
                    stopped = true;
                }
            }
        } catch (...) {
            stopped = true;
            throw;
        }
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min(threads, count)) {
        try {
            others.push_back(std::async(std::launch::async, work));
        } catch (const std::system_error&) {
            break; // The system allows no more threads, and fewer give the same results.
        }
    }
    work();
    for (std::future<void>& other : others) {
        other.get();
    }
    return !stopped;
}

} // namespace gb::research
