#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gb::cli {

/// For `live`, `kill`, `days` and `serve`.
struct LiveFlags {
    std::vector<std::string> arm;
    std::vector<std::string> disarm;
    std::vector<std::string> symbols;
    std::string autonomy;
    std::string confirmedLogin;
    bool paper = false;
    std::optional<double> speed;
    int commandPort = 5555;
    int eventPort = 5556;
    bool reset = false;
    double waitSeconds = 30;
    std::string day;
    std::optional<int> apiPort;
};

} // namespace gb::cli
