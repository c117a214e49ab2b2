#pragma once

#include "core/sim/scenario.h"

#include <map>
#include <mutex>

namespace gb::research {

/// Indicator columns for many runs on the same bars. Each is computed once by the thread that first needs it, and the
/// least recently used are dropped to stay within a bound. Those that a run is reading are never dropped.
class SharedColumns {
public:
    SharedColumns(const std::vector<std::shared_ptr<const History>>& histories, std::size_t mostBytes);

    /// For one scenario, which must not outlive this.
    [[nodiscard]] sim::Feeds lend();

    struct Use {
        std::size_t seriesComputed = 0;
        std::size_t peakBytes = 0;
    };
    [[nodiscard]] Use use() const;

private:
    class Borrower;
    struct Entry;
    using Key = std::tuple<std::size_t, std::string_view, indicators::Params, Timeframe, unsigned long>;

    const Bars& bars(std::size_t symbol, Timeframe timeframe);
    std::shared_ptr<Entry> entryFor(const Key& key, std::size_t bytes);
    void makeRoomFor(std::size_t bytes);

    std::vector<std::shared_ptr<const History>> histories_;
    std::size_t mostBytes_;
    mutable std::mutex mutex_; ///< For the members below.
    sim::Feeds barFeeds_;      ///< They hold only the slower timeframes.
    std::map<Key, std::shared_ptr<Entry>> entries_;
    std::size_t bytes_ = 0;
    std::uint64_t uses_ = 0;
    Use use_;
};

} // namespace gb::research
