#pragma once

#include "core/engine/feed.h"
#include "core/journal/entry.h"
#include "core/playbook/playbook.h"

namespace gb::journal {

/// Reads one symbol's indicators as they were known at the opening of a base bar: from closed bars only.
class MarketReader {
public:
    /// Computes every output of the playbook's indicators, and an ATR and a trend if it has none that serves.
    static Result<MarketReader> prepare(const playbook::Playbook& playbook, std::shared_ptr<const History> history,
                                        const Progress& progress = {});

    [[nodiscard]] const History& history() const { return feed_->history(); }
    /// Fills in the names of the outputs and the context's timeframes.
    void describe(Setup& setup) const;
    [[nodiscard]] std::vector<double> snapshot(UtcSeconds time) const;
    /// Fills in the ATR, the volatility and the trend at its open time.
    void addContext(Entry& entry) const;

private:
    struct Line {
        std::string name;
        const Bars* bars = nullptr;
        const Column* values = nullptr;

        [[nodiscard]] std::span<const double> knownAt(UtcSeconds time) const;
        [[nodiscard]] double at(UtcSeconds time) const;
    };

    std::unique_ptr<engine::Feed> feed_;
    std::vector<Line> outputs_;
    Line atr_;
    Line trend_;
};

/// Where the last of `atr` stands among the last 200. Unknown with under 30 values.
Volatility volatilityOf(std::span<const double> atr);

} // namespace gb::journal
