#include "core/workspace/live/parts.h"

#include "core/workspace/data.h"
#include "core/workspace/live/connection.h"
#include "core/workspace/live/database.h"

#include <random>

namespace gb::workspace {
namespace {

using live::LiveEngine;

struct Unkept final : live::Store {
    Result<void> save(const live::Changes& /*changes*/) override { return {}; }
};

live::Settings settingsFor(const LiveOptions& options, ZoneClock clock) {
    return {.paper = options.paper,
            .base = options.base,
            .clock = std::move(clock),
            .findZone = clockForZone,
            .costs = options.simulated.costs,
            .paperSource = options.practice ? journal::Source::Practice : journal::Source::Paper,
            .commentary = options.commentary,
            .calendar = options.calendar};
}

Result<void> openReplay(const LiveOptions& options, LiveParts& parts) {
    const History& first = *options.replayed.front();
    const engine::AccountSettings& account = options.simulated.account;
    live::Settings settings = settingsFor(options, first.clock);
    settings.paper = true;
    settings.replay = true;
    settings.synthetic = first.synthetic;
    settings.base = first.bars.timeframe;
    // Without a start, a tenth of the data warms the indicators up.
    const UtcSeconds start = options.simulated.from.value_or(first.bars.time[first.bars.size() / 10]);
    parts.store = std::make_unique<Unkept>();
    parts.replay = std::make_unique<live::HistoryLink>(options.replayed, start,
                                                       live::AccountInfo{.currency = account.currency,
                                                                         .kind = live::AccountInfo::Kind::Demo,
                                                                         .hedging = true,
                                                                         .leverage = std::llround(account.leverage)},
                                                       options.simulated.quoteRate.value_or(1));
    live::Records fresh{.account = {.paperBalance = account.balance}};
    if (options.interactive) {
        parts.replay->deliverTicks();
        fresh.desk.guard.limits = options.simulated.lossLimits;
        for (const auto& history : options.replayed) {
            fresh.desk.watched.push_back(history->symbol.name);
        }
    }
    return LiveEngine::open(std::move(settings), std::move(fresh), *parts.replay, *parts.store, parts.replay->now())
        .map([&](auto engine) { parts.engine = std::move(engine); });
}

Result<void> openTerminal(const LiveOptions& options, LiveParts& parts) {
    auto database = openLiveDatabase(options.folder, options.paper ? Book::Paper : Book::Terminal);
    auto stored = database.and_then([](const auto& opened) { return opened->load(); });
    if (!stored) {
        return fail(stored.error());
    }
    parts.store = std::move(*database);
    live::AccountRecord& account = stored->account;
    if (account.tag == 0) {
        std::random_device device;
        account.tag = std::uniform_int_distribution<std::int32_t>(1)(device);
        account.paperBalance = options.simulated.account.balance;
        account.zone = "ny+7";
    }
    account.zone = options.zone.empty() ? account.zone : options.zone;
    const auto clock = clockForZone(account.zone);
    auto bridge = clock.and_then([&](const ZoneClock& serverClock) {
        return mt5::openBridge({.token = options.token,
                                .commandPort = options.commandPort,
                                .eventPort = options.eventPort,
                                .workspaceTag = account.tag,
                                .serverClock = serverClock,
                                .account = account.bound ? std::optional(account.bound->id) : std::nullopt,
                                .dealsSince = live::dealsSince(*stored, options.now() / 1'000),
                                .now = options.now});
    });
    if (!bridge) {
        return fail(bridge.error());
    }
    parts.bridge = std::move(*bridge);
    return LiveEngine::open(settingsFor(options, *clock), std::move(*stored), *parts.bridge, *parts.store,
                            options.now())
        .and_then([&](auto engine) {
            parts.engine = std::move(engine);
            return useSavedNames(options, *parts.engine);
        });
}

} // namespace

Result<void> useSavedNames(const LiveOptions& options, LiveEngine& engine) {
    if (!options.replayed.empty()) {
        return {};
    }
    return readConnection(options.folder).map([&](TerminalConnection connection) {
        engine.useSymbolNames(std::move(connection.symbolNames));
    });
}

Result<LiveParts> makeParts(const LiveOptions& options) {
    LiveParts parts;
    return (options.replayed.empty() ? openTerminal(options, parts) : openReplay(options, parts)).map([&] {
        return std::move(parts);
    });
}

} // namespace gb::workspace
