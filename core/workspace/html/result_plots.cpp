#include "core/base/text.h"
#include "core/sim/distributions.h"
#include "core/workspace/html/parts.h"
#include "core/workspace/html/svg_plot.h"

#include <cmath>

namespace gb::workspace::html {
namespace {

using Points = std::vector<SvgPlot::Point>;

constexpr double halfWidth = 520;

SvgPlot::Layout around(const Points& points, double base, SvgPlot::Layout layout) {
    layout.columns = points.size();
    layout.low = layout.high = base;
    for (const SvgPlot::Point& point : points) {
        layout.low = std::min(layout.low, point.value);
        layout.high = std::max(layout.high, point.value);
    }
    return layout;
}

/// A line, shaded as far as `base`.
void addArea(SvgPlot& plot, Points points, double base, std::string_view color) {
    plot.line(points, fmt::format("line {}", color));
    points.insert(points.end(), {{points.back().column, base}, {points.front().column, base}});
    plot.line(points, fmt::format("shade {}", color));
}

void addBar(SvgPlot& plot, SvgPlot::Point top, std::size_t bars, ReportTone tone, const std::string& tip) {
    const double half = std::min(0.4, static_cast<double>(bars) / 20);
    if (top.value != 0) {
        plot.box({top.column - half, 0}, {top.column + half, top.value},
                 fmt::format("solid {}", classOf(tone == ReportTone::Plain ? ReportTone::Dim : tone)), tip);
    }
}

Html monthBars(const sim::Report& report) {
    std::vector<sim::MonthlyReturn> months;
    Points points;
    for (const sim::YearlyReturn& year : sim::yearlyReturns(report)) {
        for (const sim::MonthlyReturn& month : year.months) {
            points.push_back({static_cast<double>(months.size()), month.percent.value_or(0)});
            months.push_back(month);
        }
    }
    SvgPlot plot(around(points, 0, {.width = halfWidth, .height = 210, .digits = 2, .unit = "%"}));
    const int every = months.size() <= 14 ? 1 : months.size() <= 36 ? 3 : 12;
    for (std::size_t index = 0; index < months.size(); ++index) {
        const sim::MonthlyReturn& month = months[index];
        const ReportCell gain = gainCell(month.percent, 2, "%");
        addBar(plot, points[index], months.size(), gainCell(toMoney(month.profit)).tone,
               fmt::format("{} {}: {}", sim::monthLabel(month.month), month.year, gain.text));
        if ((month.month - 1) % every == 0) {
            plot.label(points[index].column,
                       month.month == 1 ? std::to_string(month.year) : sim::monthLabel(month.month));
        }
    }
    return plot.finish(Text::tr("Monthly returns"));
}

Html multipleBars(const sim::Report& report) {
    const sim::RHistogram histogram = sim::rHistogram(report.trades);
    if (histogram.bands.empty()) {
        return element("p class=dim", Text::tr("R is measured from a trade's first stop, and no trade had one."));
    }
    Points points;
    for (const sim::RHistogram::Band& band : histogram.bands) {
        points.push_back({static_cast<double>(points.size()), static_cast<double>(band.trades)});
    }
    SvgPlot plot(around(points, 0, {.width = halfWidth, .height = 210}));
    for (std::size_t index = 0; index < points.size(); ++index) {
        const sim::RHistogram::Band& band = histogram.bands[index];
        addBar(plot, points[index], points.size(), gainCell(band.centre).tone,
               Text::tr("Trades around {0} R: {1}", histogram.label(index), band.trades));
        if (std::llround(band.centre / histogram.width) % (points.size() > 12 ? 2 : 1) == 0) {
            plot.label(points[index].column, histogram.label(index));
        }
    }
    Html content = plot.finish(Text::tr("Trades by R multiple"));
    if (histogram.withoutStop > 0) {
        content += element("p class=dim", Text::tr("Left out for having no stop: {0}.", histogram.withoutStop));
    }
    return content;
}

Html heatCell(std::optional<double> percent, Cents profit, double largest) {
    const ReportCell gain = gainCell(percent, 2, "%");
    const int heat = static_cast<int>(std::min(std::abs(percent.value_or(0)) / largest, 1.0) * 2.99) + 1;
    return element(
        fmt::format("td class='heat {}{}' title='{}'", classOf(gain.tone), heat, gainCell(toMoney(profit)).text),
        gain.text);
}

} // namespace

Html equityCard(const sim::Report& report) {
    if (report.equity.size() < 2 || report.trades.empty()) {
        return {};
    }
    Points equity;
    Points drawdown;
    std::vector<UtcSeconds> times;
    for (const sim::EquityPoint& point : report.equity) {
        const auto column = static_cast<double>(times.size());
        equity.push_back({column, toMoney(point.equity)});
        drawdown.push_back({column, -toMoney(point.deepestDrawdown)});
        times.push_back(point.time);
    }
    const auto plotOf = [&](const Points& points, double base, double height, std::string_view color) {
        SvgPlot plot(around(points, base, {.height = height}));
        addArea(plot, points, base, color);
        plot.labelTimes(times);
        return plot;
    };
    const std::string equityTitle = Text::tr("Equity in {0}", report.settings.account.currency);
    const std::string drawdownTitle = Text::tr("Drawdown from the peak");
    return card(equityTitle,
                plotOf(equity, toMoney(report.settings.account.balance), 260, "accent").finish(equityTitle) +
                    element("h2", drawdownTitle) + plotOf(drawdown, 0, 130, "down").finish(drawdownTitle));
}

Html distributionCards(const sim::Report& report) {
    if (report.trades.empty() || report.monthEnds.empty()) {
        return {};
    }
    return element("div class=halves", card(Text::tr("Monthly returns"), monthBars(report)) +
                                           card(Text::tr("Trades by R multiple"), multipleBars(report)));
}

Html monthsCard(const sim::Report& report) {
    const std::vector<sim::YearlyReturn> years = sim::yearlyReturns(report);
    if (report.trades.empty() || years.empty()) {
        return {};
    }
    double largest = 1e-9;
    for (const sim::YearlyReturn& year : years) {
        for (const sim::MonthlyReturn& month : year.months) {
            largest = std::max(largest, std::abs(month.percent.value_or(0)));
        }
    }
    std::vector<std::string> titles{""};
    for (int month = 1; month <= 12; ++month) {
        titles.push_back(sim::monthLabel(month));
    }
    titles.push_back(Text::tr("Year"));
    Html rows;
    for (const sim::YearlyReturn& year : years) {
        Html cells = element("td class=dim", std::to_string(year.year));
        for (int month = 1; month <= 12; ++month) {
            const auto found = std::ranges::find(year.months, month, &sim::MonthlyReturn::month);
            cells += found == year.months.end() ? element("td", {}) : heatCell(found->percent, found->profit, largest);
        }
        rows += element("tr", cells + heatCell(year.percent, year.profit, largest));
    }
    return card(Text::tr("Returns by month and year"),
                element("div class=scroll", element("table class=months", tableHead(titles) + rows)) +
                    element("p class=dim", Text::tr("The change in equity, open trades included, between the ends of "
                                                    "months on the data's clock.")));
}

} // namespace gb::workspace::html
