#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gb::cli {

/// For `sweep`, `merge`, `walk-forward` and `monte-carlo`.
struct ResearchFlags {
    std::vector<std::string> vary;
    std::optional<std::size_t> random;
    std::size_t seed = 1;
    std::size_t jobs = 0;
    std::optional<std::size_t> megabytes;
    std::string objective = "net_profit";

    bool list = false;
    std::optional<std::string> shard;
    std::vector<std::string> shards;

    std::string training;
    std::string test;
    bool anchored = false;
    std::size_t leastTrades = 1;
    std::string windows;
    std::string equity;

    std::string savedRun;
    std::optional<std::size_t> runs;
    std::optional<std::size_t> length;
    bool shuffle = false;
    std::optional<std::string> lossLimit;
};

} // namespace gb::cli
