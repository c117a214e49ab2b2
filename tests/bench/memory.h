#pragma once

#include <fstream>
#include <string>

namespace gb::bench {

/// A line of Linux's account of this process; 0 on other systems.
inline double statusMegabytes(const std::string& name) {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != name) {
    }
    double kilobytes = 0;
    status >> kilobytes;
    return kilobytes * 1'024 / 1e6;
}

inline double residentMegabytes() {
    return statusMegabytes("VmRSS:");
}

/// The most memory that this process has held, so it counts any benchmark that ran before.
inline double peakMegabytes() {
    return statusMegabytes("VmHWM:");
}

} // namespace gb::bench
