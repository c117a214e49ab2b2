#pragma once

#include "core/indicators/structure/market_structure.h"
#include "core/indicators/structure/zone.h"

namespace gb::indicators {

/// SMC_Structure's order blocks. The comments describe bullish ones.
class OrderBlocks {
public:
    static constexpr std::size_t mostKept = 100;

    enum class State { Active = 1, Tested, Breaker };

    struct Block : Zone {
        State state = State::Active;
        bool mayBecomeBreaker = false;
        std::size_t brokenBar = 0;
        std::size_t serial = 0;
    };

    /// Takes a bar that `structure` has just seen. Gives the unreversed block nearest its close, or null.
    const Block* next(const Candle& candle, const MarketStructure& structure, MarkLog& log);

private:
    void addForBreak(const MarketStructure::Break& found, const Candle& candle, MarkLog& log);
    void add(Block block, std::size_t now, MarkLog& log);

    std::vector<Block> standing_;
    std::vector<std::size_t> keptCandles_; ///< Those of reversed blocks too.
    std::size_t made_ = 0;
};

/// SMC_Structure's fair value gaps.
class FairValueGaps {
public:
    static constexpr std::size_t mostKept = 200;

    struct Gap : Zone {
        std::size_t serial = 0;
    };

    /// Gives the unfilled gap nearest the close, or null.
    const Gap* next(const Candle& candle, MarkLog& log);

private:
    std::vector<Gap> standing_;
    std::size_t made_ = 0;
};

} // namespace gb::indicators
