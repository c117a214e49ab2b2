#include "core/sim/distributions.h"

#include "core/base/text.h"

#include <cmath>

namespace gb::sim {
namespace {

std::optional<double> percentOf(Cents profit, Cents start) {
    return ratio(100 * static_cast<double>(profit), std::max<Cents>(start, 0));
}

/// The least of 0.25, 0.5, 1, 2, 5, 10… that cuts the span into few enough bands.
double bandWidth(double span) {
    constexpr double mostBands = 24;
    if (span <= 0.25 * mostBands) {
        return 0.25;
    }
    const double decade = std::pow(10, std::floor(std::log10(span / mostBands)));
    for (const double factor : {1, 2, 5}) {
        if (span <= factor * decade * mostBands) {
            return factor * decade;
        }
    }
    return 10 * decade;
}

} // namespace

std::string monthLabel(int month) {
    static constexpr std::array names{Text::trLater("Jan"), Text::trLater("Feb"), Text::trLater("Mar"),
                                      Text::trLater("Apr"), Text::trLater("May"), Text::trLater("Jun"),
                                      Text::trLater("Jul"), Text::trLater("Aug"), Text::trLater("Sep"),
                                      Text::trLater("Oct"), Text::trLater("Nov"), Text::trLater("Dec")};
    return Text::tr(names[static_cast<std::size_t>(std::clamp(month, 1, 12) - 1)]);
}

std::vector<YearlyReturn> yearlyReturns(const Report& report) {
    std::vector<YearlyReturn> years;
    Cents equity = report.settings.account.balance;
    for (const MonthEnd& end : report.monthEnds) {
        if (years.empty() || years.back().year != end.year) {
            years.push_back({end.year});
        }
        YearlyReturn& year = years.back();
        const Cents profit = end.equity - equity;
        year.months.push_back({end.year, end.month, profit, percentOf(profit, equity)});
        year.profit += profit;
        year.percent = percentOf(year.profit, end.equity - year.profit);
        equity = end.equity;
    }
    return years;
}

std::string RHistogram::label(std::size_t band) const {
    const double centre = bands[band].centre;
    const char* bound = band == 0 && openBelow ? "≤ " : band + 1 == bands.size() && openAbove ? "≥ " : "";
    return fmt::format("{}{}{:g}", bound, centre < 0 ? "−" : centre > 0 ? "+" : "", std::abs(centre));
}

RHistogram rHistogram(const std::vector<engine::Trade>& trades) {
    std::vector<double> values;
    for (const engine::Trade& trade : trades) {
        if (const auto r = trade.rMultiple()) {
            values.push_back(*r);
        }
    }
    RHistogram histogram{.withoutStop = std::ssize(trades) - std::ssize(values)};
    if (values.empty()) {
        return histogram;
    }
    // The outermost hundredth on each side must not squash the others into one band.
    std::ranges::sort(values);
    const std::size_t outliers = (values.size() + 50) / 100;
    const double low = std::min(values[outliers], -1.0);
    const double high = std::max(values[values.size() - 1 - outliers], 1.0);
    histogram.width = bandWidth(high - low);
    const auto bandOf = [&histogram](double r) { return std::llround(r / histogram.width); };
    const auto first = bandOf(low);
    const auto last = bandOf(high);
    histogram.openBelow = bandOf(values.front()) < first;
    histogram.openAbove = bandOf(values.back()) > last;
    for (auto band = first; band <= last; ++band) {
        histogram.bands.push_back({static_cast<double>(band) * histogram.width});
    }
    for (const double r : values) {
        ++histogram.bands[static_cast<std::size_t>(std::clamp(bandOf(r), first, last) - first)].trades;
    }
    return histogram;
}

Breakdown byModel(const std::vector<engine::Trade>& trades) {
    std::map<std::string, TradeStats> models;
    for (const engine::Trade& trade : trades) {
        models[trade.origin].add(trade);
    }
    return {models.begin(), models.end()};
}

} // namespace gb::sim
