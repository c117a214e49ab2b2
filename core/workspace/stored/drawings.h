#pragma once

#include "core/base/problem.h"
#include "core/market/time.h"

/// What the user has drawn on a symbol's chart. `folder` is the workspace's, in UTF-8. These functions block.
namespace gb::workspace {

struct Drawing {
    enum class Kind : std::uint8_t { HorizontalLine, TrendLine, Rectangle, Fibonacci };
    struct Point {
        UtcSeconds time = 0;
        double price = 0;

        bool operator==(const Point&) const = default;
    };

    Kind kind = Kind::HorizontalLine;
    Point from;
    Point to;

    bool operator==(const Drawing&) const = default;
};

/// In the order in which they were given. It creates nothing on disk.
Result<std::vector<Drawing>> loadDrawings(const std::string& folder, const std::string& symbol);
Result<void> replaceDrawings(const std::string& folder, const std::string& symbol,
                             const std::vector<Drawing>& drawings);

} // namespace gb::workspace
