#pragma once

#include "core/base/problem.h"
#include "core/base/progress.h"

#include <chrono>
#include <string_view>

namespace gb::cli {

enum class Status { Done = 0, BadInput = 1, BadUsage = 2 };

/// To the file, or to stdout for `-`.
Status deliver(const std::string& path, std::string_view text);

/// On stderr, and only if someone is typing at stdin.
void prompt(const std::string& text);
void warn(const std::string& sentence);
/// Writes the problem and its others to stderr, and gives `status` back.
Status report(const Problem& problem, Status status = Status::BadInput);

/// A bar on stderr, if that is a terminal and the work takes long enough to need one. It leaves no trace.
class ProgressBar {
public:
    explicit ProgressBar(std::string label);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { clear(); }

    [[nodiscard]] Progress progress();
    void clear();
    /// Ends the bar if stdout is a terminal too, where the two would mix.
    void makeWayForOutput();

private:
    void draw(double fraction);

    std::string label_;
    bool onTerminal_;
    std::chrono::steady_clock::time_point nextDraw_;
    std::size_t width_ = 0;
};

} // namespace gb::cli
