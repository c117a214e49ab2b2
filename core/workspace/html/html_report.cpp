#include "core/workspace/html/html_report.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/rulebook/changes.h"
#include "core/rulebook/regime.h"
#include "core/sim/wording.h"
#include "core/workspace/environment.h"
#include "core/workspace/html/parts.h"
#include "core/workspace/input_paths.h"

namespace gb::workspace {
namespace {

using namespace html;

constexpr std::size_t mostTrades = 1'000;

Html header(const Backtest& backtest) {
    const sim::Report& report = backtest.report;
    std::vector<std::string> symbols;
    std::ranges::transform(report.symbols, std::back_inserter(symbols), &SymbolSpec::name);
    const std::string scope = Text::tr(
        "{0} · {1} to {2} UTC · {3} bars of {4} · starting with {5} {6}", joined(symbols), timeText(report.firstBar),
        timeText(report.lastBar), figureText(static_cast<double>(report.bars), 0), nameOf(report.baseTimeframe),
        figureText(toMoney(report.settings.account.balance), 2), report.settings.account.currency);
    return element("header", element("div class=dim", Text::tr("Glassbox backtest")) +
                                 element("h1", backtest.playbook->name) + element("div class=dim", scope) +
                                 element("p", backtest.playbook->description));
}

Html notices(const Backtest& backtest) {
    std::vector<std::string> sentences = backtest.report.notices;
    if (backtest.report.trades.empty()) {
        sentences.push_back(Text::tr("This run made no trade."));
    }
    if (const std::size_t warnings =
            backtest.report.warnings.size() + backtest.lintWarnings.size() + backtest.rulesWarnings.size();
        warnings > 0) {
        sentences.push_back(Text::tr("Warnings, listed below: {0}", warnings));
    }
    Html lines;
    for (const std::string& sentence : sentences) {
        lines += element("div", withoutFolders(sentence, backtest.request));
    }
    return lines.empty() ? lines : element("div class=notice role=note", lines);
}

Html headline(const sim::Report& report) {
    const sim::Metrics& metrics = report.metrics;
    const auto figure = [](const std::string& name, const ReportCell& value) {
        return element("div class=figure", element("span class=dim", name) +
                                               element(fmt::format("b class={}", classOf(value.tone)), value.text));
    };
    return element(
        "div class=figures",
        figure(Text::tr("Net profit, {0}", report.settings.account.currency), gainCell(toMoney(metrics.netProfit()))) +
            figure(Text::tr("Return"), gainCell(report.netProfitPercent(), 2, "%")) +
            figure(Text::tr("Trades"), {figureText(static_cast<double>(metrics.trades), 0)}) +
            figure(Text::tr("Win rate"), {percentOfShare(metrics.winRate(), 1)}) +
            figure(Text::tr("Profit factor"), {figureText(metrics.profitFactor(), 2)}) +
            figure(Text::tr("Max drawdown"), {figureText(metrics.maxDrawdownPercent, 2, "%")}));
}

struct SectionCards {
    Html tables;
    Html sentences;
};

SectionCards sectionCards(const Backtest& backtest) {
    SectionCards cards;
    for (ReportSection& section : reportSections(backtest)) {
        Html rows = tableHead(section.columns);
        for (const std::vector<ReportCell>& row : section.rows) {
            rows += tableRow(row);
        }
        for (std::string& sentence : section.sentences) {
            sentence = withoutFolders(sentence, backtest.request);
        }
        if (section.rows.empty()) {
            cards.sentences += card(section.title, bullets(section.sentences), classOf(section.tone));
        } else {
            cards.tables += card(section.title, element("table", rows));
        }
    }
    cards.tables = element("div class=columns", cards.tables);
    return cards;
}

Html tradeRow(const sim::Report& report, std::size_t index) {
    const engine::Trade& trade = report.trades[index];
    const SymbolSpec& symbol = report.symbols[trade.symbol];
    const auto price = [&symbol](std::optional<Ticks> ticks) {
        return ticks ? symbol.formatPrice(symbol.toPrice(*ticks)) : figureText({}, 0);
    };
    const int lotDecimals = std::max(2, static_cast<int>(std::ceil(-std::log10(symbol.lotStep) - 1e-9)));
    return tableRow({{figureText(static_cast<double>(index + 1), 0), ReportTone::Dim},
                     {timeText(trade.entryTime)},
                     {report.symbols.size() > 1 ? sideText(trade) + ' ' + symbol.name : sideText(trade)},
                     {figureText(symbol.toLots(trade.lots), lotDecimals)},
                     {price(trade.entryPrice)},
                     {price(trade.initialLevels.stop)},
                     {price(trade.initialLevels.target)},
                     {timeText(trade.exitTime)},
                     {symbol.formatPrice(trade.exitPrice(symbol))},
                     {sim::exitLabel(trade)},
                     gainCell(trade.rMultiple()),
                     gainCell(toMoney(trade.netProfit()))});
}

Html tradesCard(const sim::Report& report) {
    const std::size_t count = report.trades.size();
    if (count == 0) {
        return {};
    }
    const std::size_t leftOut = count - std::min(count, mostTrades);
    Html rows = tableHead({"#", Text::tr("Entry (UTC)"), Text::tr("Side"), Text::tr("Lots"), Text::tr("Price"),
                           Text::tr("Stop"), Text::tr("Target"), Text::tr("Exit (UTC)"), Text::tr("Price"),
                           Text::tr("Reason"), Text::tr("R"), Text::tr("Profit")});
    Html note;
    for (std::size_t index = 0; index < count; ++index) {
        if (index == mostTrades / 2 && leftOut > 0) {
            index += leftOut;
            rows += element("tr", element("td class=dim colspan=12", Text::tr("Trades left out here: {0}",
                                                                              grouped(static_cast<double>(leftOut)))));
            note =
                element("p class=dim", Text::tr("The first and last {0} of {1} trades are listed. Every figure counts "
                                                "them all, and the CSV export has them all.",
                                                mostTrades / 2, grouped(static_cast<double>(count))));
        }
        rows += tradeRow(report, index);
    }
    return card(Text::tr("Trades"), note + element("div class=scroll", element("table class=trades", rows)), "long");
}

Html strategyCards(const Backtest& backtest) {
    const auto& rules = backtest.rules;
    Html cards = rules && rules->tradesAlone ? Html() : playbookCard(*backtest.playbook);
    if (rules) {
        Html text = element("pre", rules->first().document->source());
        for (std::size_t index = 1; index < rules->versions.size(); ++index) {
            const rulebook::Regime::Version& version = rules->versions[index];
            text += element("p", Text::tr("Changed from {0} UTC:", timeText(version.from))) +
                    bullets(changesBetween(*rules->versions[index - 1].rulebook, *version.rulebook));
        }
        cards += card(Text::tr("The rulebook"), text, "long");
    }
    return cards;
}

Html head(const Backtest& backtest) {
    const char* style =
#include "report_style.inc"
        ;
    return element("head", Html::trusted("<meta charset=utf-8>\n"
                                         "<meta name=viewport content='width=device-width, initial-scale=1'>\n"
                                         "<meta http-equiv=Content-Security-Policy "
                                         "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n") +
                               element("title", Text::tr("{0}: backtest report", backtest.playbook->name)) +
                               element("style", Html::trusted(style)));
}

} // namespace

std::string htmlReport(const Backtest& backtest) {
    const sim::Report& report = backtest.report;
    const SectionCards sections = sectionCards(backtest);
    Html body = header(backtest) + notices(backtest);
    if (report.trades.empty()) {
        body += sections.sentences + sections.tables + priceCards(backtest);
    } else {
        body += headline(report) + equityCard(report) + distributionCards(report) + monthsCard(report) +
                sections.tables + sections.sentences + priceCards(backtest) + bestAndWorstCards(backtest);
    }
    body += strategyCards(backtest) + tradesCard(report) +
            element("footer", Text::tr("Made by Glassbox {0}. A backtest is a simulation, and promises nothing about "
                                       "real trading. Times are UTC.",
                                       version()));
    return "<!DOCTYPE html>\n" + element("html", head(backtest) + element("body", body)).markup();
}

} // namespace gb::workspace
