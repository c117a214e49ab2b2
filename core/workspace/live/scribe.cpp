#include "core/workspace/live/scribe.h"

#include "core/base/text.h"
#include "core/journal/market_reader.h"
#include "core/workspace/playbooks.h"
#include "core/workspace/stored/journal.h"

namespace gb::workspace {
namespace {

constexpr live::UtcMillis longestWaitMillis = 60'000;

using HistoryBySymbol = std::map<std::string, std::shared_ptr<const History>>;

Result<void> write(const std::string& folder, std::vector<live::TradeRecord> trades, const HistoryBySymbol& histories) {
    std::map<std::pair<std::string, std::string>, journal::MarketReader> markets;
    std::vector<journal::Record> records;
    for (live::TradeRecord& trade : trades) {
        const std::pair key(trade.source, trade.symbol);
        if (!markets.contains(key)) {
            // Should the playbook no longer compile, the trade is kept without its indicators.
            const auto playbook = loadPlaybook(trade.source, {}).playbook;
            const playbook::Playbook none;
            markets.emplace(
                key, journal::MarketReader::prepare(playbook ? *playbook : none, histories.at(trade.symbol)).value());
        }
        auto setup = std::make_shared<journal::Setup>(*trade.draft.record.entry.setup);
        setup->serverClock = histories.at(trade.symbol)->clock;
        markets.at(key).describe(*setup);
        trade.draft.record.entry.setup = setup;
        records.push_back(journal::completed(std::move(trade.draft), markets.at(key), {}));
    }
    return addToJournal(folder, records);
}

} // namespace

void Scribe::start(const live::LiveEngine& engine) {
    std::vector<live::TradeRecord> trades;
    HistoryBySymbol histories;
    for (const auto& [key, trade] : engine.unjournalled()) {
        writing_.push_back(key);
        trades.push_back(trade);
        if (auto& history = histories[trade.symbol]; !history) {
            history = std::make_shared<const History>(engine.prices(trade.symbol).copy());
        }
    }
    waitingSince_.reset();
    written_ = std::async(std::launch::async, write, folder_, std::move(trades), std::move(histories));
}

Result<void> Scribe::collect(live::LiveEngine& engine) {
    const Result<void> written = written_.get();
    for (const live::Key key : std::exchange(writing_, {})) {
        if (written) {
            engine.markJournalled(key);
            ++tradesWritten_;
        }
    }
    return written.map_error([](const Problem& problem) {
        return Problem{.cause = Text::tr("Trades are being kept until the journal can take them."),
                       .remedy = problem.describe()};
    });
}

Result<void> Scribe::work(live::LiveEngine& engine, live::UtcMillis now, bool stands) {
    if (written_.valid()) {
        if (written_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            return {};
        }
        Result<void> written = collect(engine);
        return std::exchange(failed_, !written) ? Result<void>() : written;
    }
    if (engine.unjournalled().empty()) {
        return {};
    }
    // How far a trade went is measured on its bars, so it is worth waiting a little for the last one.
    // That bar counts only for an exit at a level.
    const bool barsClosed = std::ranges::all_of(engine.unjournalled(), [&](const auto& each) {
        const live::Prices& prices = engine.prices(each.second.symbol);
        const engine::Trade& trade = each.second.draft.trade;
        const bool atLevel =
            trade.exitReason == engine::ExitReason::StopHit || trade.exitReason == engine::ExitReason::TargetHit;
        return !atLevel || trade.exitTime < prices.opening(prices.forming()).time;
    });
    waitingSince_ = waitingSince_.value_or(now);
    if (((barsClosed || stands) && !failed_) || now - *waitingSince_ >= longestWaitMillis) {
        start(engine);
    }
    return {};
}

Result<void> Scribe::finish(live::LiveEngine& engine) {
    if (written_.valid()) {
        std::ignore = collect(engine); // What it failed to write is tried again below.
    }
    if (engine.unjournalled().empty()) {
        return {};
    }
    start(engine);
    return collect(engine);
}

} // namespace gb::workspace
