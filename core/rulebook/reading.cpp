#include "core/rulebook/reading.h"

#include "core/base/text.h"

namespace gb::rulebook {

TimeframeSet timeframesOf(const Regime& regime, Timeframe base) {
    TimeframeSet all;
    for (const Regime::Version& version : regime.versions) {
        all.add(std::max(version.rulebook->entryTimeframe, base));
        if (regime.tradesAlone) {
            all.add(version.rulebook->bias.timeframe);
        }
    }
    return all;
}

std::optional<Problem> needsFinerBars(const Regime& regime, const History& history) {
    for (const Regime::Version& version : regime.versions) {
        const Rulebook& rules = *version.rulebook;
        for (const auto& [key, timeframe] :
             {std::pair{"entry_timeframe", rules.entryTimeframe}, {"bias.timeframe", rules.bias.timeframe}}) {
            if (regime.tradesAlone && timeframe < history.bars.timeframe) {
                return Problem{
                    .file = rules.file,
                    .cause = Text::tr("{0} is {1}, but the data ({2}) has {3} bars, and finer ones cannot be "
                                      "made from them.",
                                      key, nameOf(timeframe), history.source, nameOf(history.bars.timeframe)),
                    .remedy = Text::tr("Use {0} or finer data, or set a slower timeframe.", nameOf(timeframe))};
            }
        }
    }
    return std::nullopt;
}

Reading::Reading(std::shared_ptr<const Regime> regime, std::shared_ptr<engine::Feed> feed)
    : regime_(std::move(regime)), feed_(std::move(feed)) {
    const SymbolSpec& symbol = history().symbol;
    for (const Regime::Version& version : regime_->versions) {
        const Rulebook& rules = *version.rulebook;
        // Over a playbook only the levels are wanted, and any bars give those.
        const Timeframe entry = std::max(rules.entryTimeframe, history().bars.timeframe);
        const Timeframe slow = regime_->tradesAlone ? rules.bias.timeframe : entry;
        const Timeframe liquidity = regime_->tradesAlone ? std::max(rules.patterns.liquidityTimeframe, entry) : entry;
        versions_.push_back({entry, slow,
                             Scanner(rules, regime_->tradesAlone ? modelsByPriority(rules) : std::vector<Model>(),
                                     feed_->bars(entry), feed_->bars(liquidity), symbol),
                             BiasTrack(rules, feed_->bars(slow), symbol)});
    }
}

void Reading::catchUp(const PerTimeframe<std::int32_t>& closedBars) {
    for (Version& version : versions_) {
        version.scanner.catchUp(closedBars[indexOf(version.entry)]);
        version.bias.catchUp(regime_->tradesAlone ? closedBars[indexOf(version.slow)] : 0);
    }
}

bool Reading::readAll(const Progress& progress) {
    constexpr std::int32_t barsAtATime = 65'536;
    const auto all = static_cast<std::int32_t>(history().bars.size());
    for (std::int32_t done = 0; done < all;) {
        done = std::min(done + barsAtATime, all);
        PerTimeframe<std::int32_t> closed{};
        for (const Version& version : versions_) {
            for (const Timeframe timeframe : {version.entry, version.slow}) {
                // The last bar of each is never known to have closed.
                const std::size_t opened = feed_->bars(timeframe).firstAtOrAfter(history().bars.time[done - 1] + 1);
                closed[indexOf(timeframe)] = static_cast<std::int32_t>(opened) - 1;
            }
        }
        catchUp(closed);
        if (!progress.report(static_cast<double>(done) / all)) {
            return false;
        }
    }
    return true;
}

const Setup* Reading::setupBehind(const engine::Order& order, UtcSeconds time) const {
    const Scanner& found = scanner(regime_->versionAt(time));
    const auto later = std::ranges::lower_bound(found.setups(), time, {}, &Setup::time);
    if (later == found.setups().begin()) {
        return nullptr;
    }
    for (const Setup& setup : found.setupsAt(std::prev(later)->bar)) {
        if (nameOf(setup.model) == order.origin && setup.side == order.side && setup.entry == order.price) {
            return &setup;
        }
    }
    return nullptr;
}

std::optional<std::int32_t> Reading::closedEntryBar(const engine::Cursor& cursor) const {
    const Timeframe entry = at(cursor).entry;
    return cursor.justClosed.contains(entry) ? std::optional(cursor.closedBars[indexOf(entry)] - 1) : std::nullopt;
}

std::span<const Setup> Reading::newSetups(const engine::Cursor& cursor) const {
    const auto bar = closedEntryBar(cursor);
    return bar ? scannerAt(cursor).setupsAt(*bar) : std::span<const Setup>();
}

std::vector<Level> Reading::levels(const engine::Cursor& cursor) const {
    const Version& version = at(cursor);
    return version.scanner.levelsAt(cursor.closedBars[indexOf(version.entry)] - 1);
}

Bias Reading::bias(const engine::Cursor& cursor) const {
    const Version& version = at(cursor);
    return version.bias.at(cursor.closedBars[indexOf(version.slow)]);
}

} // namespace gb::rulebook
