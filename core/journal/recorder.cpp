#include "core/journal/recorder.h"

#include "core/journal/follower.h"
#include "core/journal/market_reader.h"

namespace gb::journal {

Result<std::vector<Record>> recordTrades(const sim::Scenario& scenario, const Progress& progress) {
    const auto run = scenario.start();
    std::vector<Draft> drafts;
    std::deque<MarketReader> markets;
    std::deque<Follower> followers;
    const double share = 0.4 / static_cast<double>(scenario.histories().size());
    for (std::size_t symbol = 0; const auto& history : scenario.histories()) {
        const double done = share * static_cast<double>(symbol);
        auto market = MarketReader::prepare(scenario.playbook(), history, progress.part(done, done + share));
        if (!market) {
            return fail(market.error());
        }
        markets.push_back(std::move(*market));
        ++symbol;
    }
    for (std::size_t index = 0; const engine::Instance& instance : run->state().instances) {
        run->attach(followers.emplace_back(scenario.playbook(), run->state(), index++,
                                           *scenario.histories()[instance.symbol], drafts, &markets[instance.symbol]));
    }
    if (!run->runToEnd(progress.part(0.4, 1))) {
        return cancelled();
    }
    std::vector<Record> records;
    for (Draft& draft : drafts) {
        const MarketReader& market = markets[draft.trade.symbol];
        records.push_back(completed(std::move(draft), market, scenario.settings().costs));
    }
    return records;
}

} // namespace gb::journal
