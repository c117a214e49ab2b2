#include "ui/live/trading/typed_order.h"

#include "ui/live/desk_words.h"
#include "ui/widgets/figures.h"

namespace gb::ui {
namespace {

/// The mean height of the latest candles on the symbol's first chart; 0 without one.
double usualCandle(const live::Status& status, const std::string& symbol) {
    const auto chart = std::ranges::find(status.charts, symbol, &live::ChartStatus::symbol);
    if (chart == status.charts.end() || !chart->closed || chart->closed->empty()) {
        return 0;
    }
    const Bars& bars = *chart->closed;
    const std::size_t count = std::min<std::size_t>(bars.size(), 20);
    double sum = 0;
    for (std::size_t bar = bars.size() - count; bar < bars.size(); ++bar) {
        sum += bars.high[bar] - bars.low[bar];
    }
    return sum / static_cast<double>(count);
}

} // namespace

double entryOf(const live::Status& status, const live::ManualOrder& order) {
    const live::QuoteStatus* quote = status.findQuote(order.symbol);
    if (order.price > 0 || quote == nullptr) {
        return order.price;
    }
    return order.side == engine::Side::Buy ? quote->ask : quote->bid;
}

Result<double> TypedOrder::lotsFor(const live::Status& status, const live::ManualOrder& order) const {
    const live::SymbolInfo* info = infoOf(status, symbol);
    auto typed = DeskWords::read(texts[Size], sizing == Sizing::Lots ? tr("The size") : tr("The risk"));
    if (!typed || sizing == Sizing::Lots || info == nullptr) {
        return typed;
    }
    const auto refuse = [](const QString& cause, const QString& remedy) {
        return fail(cause.toStdString(), remedy.toStdString());
    };
    const double balance = toMoney(status.balance.value_or(0));
    const double risk = sizing == Sizing::Percent ? balance * *typed / 100 : *typed;
    if (order.levels.stop == 0) {
        return refuse(tr("Sizing by risk needs a stop."), tr("Type one, or size it in lots."));
    }
    if (risk >= balance) {
        return refuse(tr("That risks the whole balance."), tr("Type a smaller risk."));
    }
    const double least = info->spec.toLots(info->spec.minimumLots);
    const double entry = entryOf(status, order);
    if (signOf(order.side) * (entry - order.levels.stop) <= 0) {
        return least; // The check of the order says what is wrong with the stop.
    }
    const double lots = live::lotsForRisk(*info, status.currency, roundCents(100 * risk), entry, order.levels.stop);
    if (lots < least) {
        const Cents loss = live::profitAt(*info, status.currency, order.side, least, entry, order.levels.stop);
        return refuse(tr("The least size, %1 lots, makes %2 at this stop.")
                          .arg(DeskWords::lots(least), DeskWords::money(status, loss)),
                      tr("Risk more, or bring the stop closer."));
    }
    return lots;
}

TypedOrder::Reading TypedOrder::read(const live::Status& status) const {
    const live::QuoteStatus* quote = status.findQuote(symbol);
    Reading reading{{.symbol = quote != nullptr ? quote->symbol : symbol, .side = side, .type = type}};
    if (quote == nullptr || !quote->info) {
        const bool isKnown = quote != nullptr && !quote->problem.empty();
        reading.problem =
            Problem{.cause = isKnown ? quote->problem : tr("There is no price to trade at yet.").toStdString()};
        return reading;
    }
    const auto take = [&reading](const Result<double>& value, Field field) {
        if (!value && !reading.problem) {
            reading.problem = value.error();
            reading.atFault = field;
        }
        return value.value_or(0);
    };
    live::ManualOrder& order = reading.order;
    if (type != engine::OrderType::Market) {
        order.price = take(DeskWords::read(texts[Price], tr("The price"), quote->info->spec.digits), Price);
    }
    order.levels.stop = take(DeskWords::readLevel(texts[Stop], tr("The stop"), *quote->info), Stop);
    order.levels.target = take(DeskWords::readLevel(texts[Target], tr("The target"), *quote->info), Target);
    order.lots = take(lotsFor(status, order), Size);
    if (!reading.problem) {
        if (const auto checked = live::checkOrder(status, order); !checked) {
            reading.problem = checked.error();
        }
    }
    return reading;
}

std::optional<double> TypedOrder::usualLevel(const live::Status& status, Field field) const {
    const live::QuoteStatus* quote = status.findQuote(symbol);
    if (quote == nullptr || !quote->info || quote->bid == 0) {
        return std::nullopt;
    }
    const double least = 2 * (quote->ask - quote->bid + quote->info->spec.toPrice(quote->info->spec.stopsLevel));
    const double candle = usualCandle(status, symbol);
    const double reach = signOf(side) * std::max(candle > 0 ? 2 * candle : quote->bid / 500, least);
    const double entry = entryOf(status, read(status).order);
    const std::array prices{quote->bid + (type == engine::OrderType::Stop ? reach : -reach), entry - reach,
                            entry + 2 * reach};
    return onTick(*quote->info, prices.at(field));
}

std::pair<QString, Tone> TypedOrder::verdictOn(const live::Status& status, const Reading& reading) {
    const live::ManualOrder& order = reading.order;
    const live::SymbolInfo* info = infoOf(status, order.symbol);
    if (reading.problem || info == nullptr) {
        return {DeskWords::sentence(reading.problem.value_or(Problem{})), info != nullptr ? Tone::Down : Tone::Dim};
    }
    if (order.levels.stop == 0) {
        return {tr("With no stop, nothing limits the loss."), Tone::Warning};
    }
    const double entry = entryOf(status, order);
    const Cents loss = live::profitAt(*info, status.currency, order.side, order.lots, entry, order.levels.stop);
    const QString reward = numberText((order.levels.target - entry) / (entry - order.levels.stop), 1);
    return {tr("At the stop: %1, before costs.").arg(DeskWords::stake(status, loss)) +
                (order.levels.target > 0 ? u' ' + tr("The target pays %1 times that.").arg(reward) : QString()),
            Tone::Dim};
}

} // namespace gb::ui
