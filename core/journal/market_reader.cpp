#include "core/journal/market_reader.h"

namespace gb::journal {
namespace {

/// The playbook's own on the first of these timeframes that has one; else the catalog's default on the first.
playbook::Indicator forContext(const playbook::Playbook& playbook, std::string_view name,
                               std::initializer_list<Timeframe> preferred, Timeframe base) {
    const indicators::IndicatorSpec* spec = indicators::findIndicator(name);
    for (const Timeframe timeframe : preferred) {
        for (const playbook::Indicator& indicator : playbook.indicators) {
            if (indicator.spec == spec && indicator.timeframe == timeframe && timeframe >= base) {
                return indicator;
            }
        }
    }
    return {.spec = spec, .timeframe = std::max(*preferred.begin(), base), .params = spec->defaults()};
}

} // namespace

Result<MarketReader> MarketReader::prepare(const playbook::Playbook& playbook, std::shared_ptr<const History> history,
                                           const Progress& progress) {
    const Timeframe base = history->bars.timeframe;
    MarketReader reader;
    reader.feed_ = std::make_unique<engine::Feed>(std::move(history));
    const double share = 1 / static_cast<double>(playbook.indicators.size() + 2);
    double done = 0;
    const auto add = [&](const playbook::Indicator& indicator, std::size_t outputs, std::vector<Line>& lines) {
        const indicators::Series* series =
            reader.feed_->series(*indicator.spec, indicator.params, indicator.timeframe,
                                 indicators::OutputSet((1ULL << outputs) - 1), progress.part(done, done + share));
        done += share;
        for (std::size_t output = 0; series != nullptr && output < outputs; ++output) {
            lines.push_back({indicator.id + "." + std::string(indicator.spec->outputs[output].name),
                             &reader.feed_->bars(indicator.timeframe), &series->column(output)});
        }
        return series != nullptr;
    };
    for (const playbook::Indicator& indicator : playbook.indicators) {
        if (indicator.timeframe >= base && !add(indicator, indicator.spec->outputs.size(), reader.outputs_)) {
            return cancelled();
        }
    }
    // The ATR's value and the structure's trend are each the first output.
    using enum Timeframe;
    std::vector<Line> context;
    if (!add(forContext(playbook, "ATR", {H1, H4, M15}, base), 1, context) ||
        !add(forContext(playbook, "SMC_Structure", {H4, H1, D1}, base), 1, context)) {
        return cancelled();
    }
    reader.atr_ = context.front();
    reader.trend_ = context.back();
    return reader;
}

std::span<const double> MarketReader::Line::knownAt(UtcSeconds time) const {
    const std::size_t begun = bars->firstAtOrAfter(time + 1);
    return std::span(*values).first(std::max<std::size_t>(begun, 1) - 1); // The last to begin has not closed.
}

double MarketReader::Line::at(UtcSeconds time) const {
    const std::span<const double> known = knownAt(time);
    return known.empty() ? noValue : known.back();
}

void MarketReader::describe(Setup& setup) const {
    std::ranges::transform(outputs_, std::back_inserter(setup.outputs), &Line::name);
    setup.atrTimeframe = nameOf(atr_.bars->timeframe);
    setup.trendTimeframe = nameOf(trend_.bars->timeframe);
}

std::vector<double> MarketReader::snapshot(UtcSeconds time) const {
    std::vector<double> values(outputs_.size());
    std::ranges::transform(outputs_, values.begin(), [time](const Line& line) { return line.at(time); });
    return values;
}

void MarketReader::addContext(Entry& entry) const {
    entry.atr = atr_.at(entry.openTime);
    entry.volatility = volatilityOf(atr_.knownAt(entry.openTime));
    const double trend = trend_.at(entry.openTime);
    entry.trend = trend > 0 ? Trend::Up : trend < 0 ? Trend::Down : Trend::Unknown;
}

Volatility volatilityOf(std::span<const double> atr) {
    constexpr std::size_t window = 200;
    constexpr int fewest = 30;
    int known = 0;
    double lower = 0;
    for (const double value : atr.last(std::min(window, atr.size()))) {
        known += hasValue(value) ? 1 : 0;
        // Ties count half, so that an ATR which never changes is normal.
        lower += below(value, atr.back()) ? 1 : nearlyEqual(value, atr.back()) ? 0.5 : 0;
    }
    if (known < fewest || !hasValue(atr.back())) {
        return Volatility::Unknown;
    }
    return 3 * lower < known ? Volatility::Low : 3 * lower > 2 * known ? Volatility::High : Volatility::Normal;
}

} // namespace gb::journal
