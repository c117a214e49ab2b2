#pragma once

#include "core/base/problem.h"
#include "core/engine/feed.h"
#include "core/engine/market.h"
#include "core/rulebook/bias.h"
#include "core/rulebook/regime.h"
#include "core/rulebook/scanner.h"

namespace gb::rulebook {

/// The timeframes whose closes a run under these rules must follow, on base bars of that one.
TimeframeSet timeframesOf(const Regime& regime, Timeframe base);
/// The key that needs finer bars than the history has, if there is one.
std::optional<Problem> needsFinerBars(const Regime& regime, const History& history);

/// One symbol's bars as each version of a run's rulebook reads them. It is asked through a cursor, so it tells nothing
/// that the clock has not reached.
class Reading {
public:
    /// The feed must pass `needsFinerBars`.
    Reading(std::shared_ptr<const Regime> regime, std::shared_ptr<engine::Feed> feed);

    void catchUp(const PerTimeframe<std::int32_t>& closedBars);
    /// For a history that will not grow. False when it was cancelled.
    bool readAll(const Progress& progress);

    [[nodiscard]] const Regime& regime() const { return *regime_; }
    [[nodiscard]] const History& history() const { return feed_->history(); }
    [[nodiscard]] const Scanner& scanner(std::size_t version) const { return versions_[version].scanner; }
    /// The one that a model proposed this order for at that opening; null for any other order.
    [[nodiscard]] const Setup* setupBehind(const engine::Order& order, UtcSeconds time) const;

    /// These are by the version in force at the cursor's time.
    [[nodiscard]] const Scanner& scannerAt(const engine::Cursor& cursor) const { return at(cursor).scanner; }
    /// The entry bar that has just closed, if one has.
    [[nodiscard]] std::optional<std::int32_t> closedEntryBar(const engine::Cursor& cursor) const;
    [[nodiscard]] std::span<const Setup> newSetups(const engine::Cursor& cursor) const;
    [[nodiscard]] std::vector<Level> levels(const engine::Cursor& cursor) const;
    [[nodiscard]] Bias bias(const engine::Cursor& cursor) const;

private:
    struct Version {
        Timeframe entry = Timeframe::M5;
        Timeframe slow = Timeframe::H1; ///< The bias's.
        Scanner scanner;
        BiasTrack bias;
    };

    [[nodiscard]] const Version& at(const engine::Cursor& cursor) const {
        return versions_[regime_->versionAt(cursor.quote.time)];
    }

    std::shared_ptr<const Regime> regime_;
    std::shared_ptr<engine::Feed> feed_;
    std::vector<Version> versions_;
};

} // namespace gb::rulebook
