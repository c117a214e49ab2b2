#include "core/research/trials/shared_columns.h"

namespace gb::research {

struct SharedColumns::Entry {
    std::size_t bytes = 0;
    std::uint64_t lastUse = 0;
    std::mutex computing;
    std::optional<indicators::Series> series; ///< Only once it is whole; it never changes after that.
};

class SharedColumns::Borrower final : public engine::Feed {
public:
    Borrower(SharedColumns& store, std::size_t symbol)
        : Feed(store.histories_[symbol]), store_(store), symbol_(symbol) {}

    const Bars& bars(Timeframe timeframe) override { return store_.bars(symbol_, timeframe); }

    const indicators::Series* series(const indicators::IndicatorSpec& spec, const indicators::Params& params,
                                     Timeframe timeframe, indicators::OutputSet outputs,
                                     const Progress& progress) override {
        const Bars& source = bars(timeframe);
        Entry& entry =
            *borrowed_.emplace_back(store_.entryFor({symbol_, spec.name, params, timeframe, outputs.to_ulong()},
                                                    outputs.count() * source.size() * sizeof(double)));
        const std::scoped_lock lock(entry.computing);
        if (!entry.series) {
            indicators::Series fresh(spec, params, outputs);
            if (!fresh.catchUp(source, source.size(), progress)) {
                return nullptr;
            }
            entry.series.emplace(std::move(fresh));
        }
        return &*entry.series;
    }

private:
    SharedColumns& store_;
    std::size_t symbol_;
    std::vector<std::shared_ptr<Entry>> borrowed_;
};

SharedColumns::SharedColumns(const std::vector<std::shared_ptr<const History>>& histories, std::size_t mostBytes)
    : histories_(histories), mostBytes_(mostBytes) {
    for (const auto& history : histories) {
        barFeeds_.push_back(std::make_shared<engine::Feed>(history));
    }
}

sim::Feeds SharedColumns::lend() {
    sim::Feeds feeds;
    while (feeds.size() < histories_.size()) {
        feeds.push_back(std::make_shared<Borrower>(*this, feeds.size()));
    }
    return feeds;
}

SharedColumns::Use SharedColumns::use() const {
    const std::scoped_lock lock(mutex_);
    return use_;
}

const Bars& SharedColumns::bars(std::size_t symbol, Timeframe timeframe) {
    const std::scoped_lock lock(mutex_);
    return barFeeds_[symbol]->bars(timeframe);
}

std::shared_ptr<SharedColumns::Entry> SharedColumns::entryFor(const Key& key, std::size_t bytes) {
    const std::scoped_lock lock(mutex_);
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        makeRoomFor(bytes);
        found = entries_.emplace(key, std::make_shared<Entry>()).first;
        found->second->bytes = bytes;
        bytes_ += bytes;
        use_ = {use_.seriesComputed + 1, std::max(use_.peakBytes, bytes_)};
    }
    found->second->lastUse = ++uses_;
    return found->second;
}

void SharedColumns::makeRoomFor(std::size_t bytes) {
    constexpr std::size_t mostEntries = 2'048; // So that the search stays quick when columns are short.
    while (!entries_.empty() && (bytes_ + bytes > mostBytes_ || entries_.size() >= mostEntries)) {
        const auto stalest = std::ranges::min_element(entries_, {}, [](const auto& each) {
            return std::pair(each.second.use_count() > 1, each.second->lastUse);
        });
        if (stalest->second.use_count() > 1) {
            return;
        }
        bytes_ -= stalest->second->bytes;
        entries_.erase(stalest);
    }
}

} // namespace gb::research
