#include "core/live/terminal_trades.h"

#include "core/base/text.h"

namespace gb::live {
namespace {

using engine::ExitReason;
using Action = journal::ManagementEvent::Action;

// The longest day of the account guard, and a margin for a server's clock that has been read in the wrong zone.
constexpr std::int64_t lookBackSeconds = 2 * secondsPerDay;

double plusLots(double lots, double more) {
    constexpr double finest = 1e8;
    return std::round((lots + more) * finest) / finest;
}

bool hasEnded(const TerminalTrade& trade) {
    return trade.entry.exit && trade.entry.lotsRemaining <= 0;
}

TerminalTrade opened(const std::string& symbol, BrokerId position, engine::Side side, UtcSeconds time) {
    return {
        symbol,
        {.source = journal::Source::Manual, .ticket = position, .side = side, .signalTime = time, .openTime = time}};
}

void addLots(journal::Entry& entry, double lots, double price) {
    entry.openPrice = entry.lots > 0 ? (entry.openPrice * entry.lots + price * lots) / (entry.lots + lots) : price;
    entry.lots = plusLots(entry.lots, lots);
    entry.lotsRemaining = plusLots(entry.lotsRemaining, lots);
}

void closeLots(TerminalTrade& trade, const Deal& deal) {
    journal::Entry& entry = trade.entry;
    const double before = entry.lotsRemaining;
    const double lots = std::min(deal.lots, before);
    const double earlier = entry.lots - before;
    const double price = entry.exit ? (entry.exit->price * earlier + deal.price * lots) / (earlier + lots) : deal.price;
    const bool stopped = deal.cause == Deal::Cause::Stop || deal.cause == Deal::Cause::StopOut;
    const ExitReason other = deal.cause == Deal::Cause::Target ? ExitReason::TargetHit : ExitReason::Manual;
    const bool moved = journal::ifKnown(entry.finalLevels.stop) != journal::ifKnown(entry.initialLevels.stop);
    entry.exit = {deal.time, price, stopped ? ExitReason::StopHit : other,
                  moved ? engine::StopKind::Moved : engine::StopKind::Initial};
    entry.lotsRemaining = plusLots(before, -lots);
    trade.closes.push_back(deal.price);
    if (entry.lotsRemaining > 0) {
        entry.management.push_back(
            {deal.time, Action::PartialClose, "manual", {}, before, entry.lotsRemaining, deal.price});
    }
}

journal::Draft draftOf(const TerminalTrade& ended, const Prices& prices, const Context& context) {
    const SymbolSpec& spec = prices.spec();
    const auto ticks = [&](double price) {
        return hasValue(price) ? std::optional(spec.toTicks(price)) : std::nullopt;
    };
    journal::Draft draft{{ended.entry}};
    journal::Entry& entry = draft.record.entry;
    const journal::Exit exit = entry.exit.value_or(journal::Exit{});
    entry.setup = manualSetup(prices, context);
    draft.trade = {.side = entry.side,
                   .entryTime = prices.barAt(entry.openTime),
                   .exitTime = prices.barAt(exit.time),
                   .entryPrice = spec.toTicks(entry.openPrice),
                   .finalLevels = {ticks(entry.finalLevels.stop), ticks(entry.finalLevels.target)},
                   .exitReason = ExitReason::Manual}; // Its levels may not have been seen, so only its closes count.
    draft.fills.insideBar = {entry.openTime, draft.trade.entryPrice, draft.trade.entryPrice};
    for (const double close : ended.closes) {
        draft.fills.closes.push_back(spec.toTicks(close));
    }
    return draft;
}

} // namespace

std::shared_ptr<const journal::Setup> manualSetup(const Prices& prices, const Context& context) {
    return std::make_shared<const journal::Setup>(journal::Setup{.playbookId = "manual",
                                                                 .playbookName = Text::tr("By hand"),
                                                                 .symbol = prices.spec().name,
                                                                 .digits = prices.spec().digits,
                                                                 .pipSize = prices.spec().pipSize,
                                                                 .currency = context.accountInfo().currency,
                                                                 .synthetic = context.settings.synthetic,
                                                                 .phase = "manual",
                                                                 .nextPhase = "manual"});
}

UtcSeconds TerminalTrades::horizon(const DeskRecord& desk, UtcSeconds now) {
    return std::min(desk.seenAt.value_or(now), now) - lookBackSeconds;
}

void TerminalTrades::take(const Deal& deal) {
    while (!latest_.empty() && latest_.front().time < context_.seconds() - lookBackSeconds) {
        latest_.pop_front();
    }
    latest_.push_back(deal);
    if (deal.time < horizon_ || context_.desk.journalled.contains(deal.position)) {
        return;
    }
    const bool starts = deal.effect == Deal::Effect::Opens && deal.cause == Deal::Cause::Manual &&
                        deal.order == deal.position && !trades_.contains(deal.position);
    if (!starts) {
        book(deal);
        return;
    }
    trades_[deal.position] = opened(deal.symbol, deal.position, deal.side, deal.time);
    book(deal);
    // A close can be shown before the deal that opened it.
    for (const Deal& earlier : latest_) {
        if (earlier.position == deal.position) {
            book(earlier);
        }
    }
}

void TerminalTrades::book(const Deal& deal) {
    const auto found = trades_.find(deal.position);
    if (found == trades_.end() || hasEnded(found->second) ||
        std::ranges::find(found->second.deals, deal.id) != found->second.deals.end()) {
        return;
    }
    TerminalTrade& trade = found->second;
    trade.deals.push_back(deal.id);
    trade.entry.profit += deal.profit + deal.swap + deal.commission;
    trade.entry.commission -= deal.commission;
    trade.entry.swap += deal.swap;
    context_.changed = true;
    if (deal.cause == Deal::Cause::Upkeep || deal.effect == Deal::Effect::None) {
        return;
    }
    if (deal.effect == Deal::Effect::Opens) {
        addLots(trade.entry, deal.lots, deal.price);
    } else {
        closeLots(trade, deal);
    }
}

void TerminalTrades::take(const Position& position) {
    if (position.opened < horizon_ && !trades_.contains(position.id) &&
        !context_.desk.journalled.contains(position.id)) {
        // Its opening deal is older than those that are read, so it is taken up as it stands.
        TerminalTrade& trade = trades_[position.id] =
            opened(position.symbol, position.id, position.side, position.opened);
        addLots(trade.entry, position.lots, position.price);
        for (const Deal& deal : latest_) {
            if (deal.position == position.id) {
                trade.deals.push_back(deal.id);
            }
        }
    }
    const auto found = trades_.find(position.id);
    if (found == trades_.end() || hasEnded(found->second)) {
        return;
    }
    journal::Entry& entry = found->second.entry;
    // The first level that is seen is the initial one, since many set theirs just after the entry.
    const auto follow = [&](double shown, double journal::Levels::* level, Action action) {
        const double now = shown > 0 ? shown : noValue;
        const double before = std::exchange(entry.finalLevels.*level, now);
        if (journal::ifKnown(before) == journal::ifKnown(now)) {
            return;
        }
        context_.changed = true;
        if (hasValue(entry.initialLevels.*level)) {
            entry.management.push_back({context_.seconds(), action, "manual", {}, before, now});
        } else {
            entry.initialLevels.*level = now;
        }
    };
    follow(position.levels.stop, &journal::Levels::stop, Action::ModifyStop);
    follow(position.levels.target, &journal::Levels::target, Action::ModifyTarget);
}

void TerminalTrades::work(Symbols& symbols, Symbols::Needs& needs) {
    std::erase_if(trades_, [&](const auto& each) {
        const TerminalTrade& trade = each.second;
        if (!hasEnded(trade)) {
            return false;
        }
        const UtcSeconds ended = trade.entry.lastTime();
        const Prices* prices = symbols.find(trade.symbol);
        if (prices == nullptr || ended >= prices->opening(prices->forming()).time + prices->barSeconds()) {
            needs.warm.insert(trade.symbol);
            return false;
        }
        context_.changes.trades[context_.newKey()] = {{}, trade.symbol, draftOf(trade, *prices, context_)};
        context_.desk.journalled[each.first] = context_.seconds();
        return true;
    });
    const UtcSeconds forgotten = horizon(context_.desk, context_.seconds()) - lookBackSeconds;
    std::erase_if(context_.desk.journalled, [&](const auto& each) { return each.second < forgotten; });
}

} // namespace gb::live
