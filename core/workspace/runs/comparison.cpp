#include "core/workspace/runs/comparison.h"

#include "core/base/text.h"
#include "core/document/json.h"
#include "core/rulebook/changes.h"
#include "core/rulebook/regime.h"
#include "core/workspace/runs/conversation.h"

#include <set>

namespace gb::workspace {
namespace {

document::Node configurationOf(const Backtest& backtest) {
    document::Document document(configurationJson(backtest));
    document::Findings findings;
    document::readJson(document, findings);
    return document.root();
}

/// The first time at which both have a bar, and the two bars differ.
std::optional<UtcSeconds> firstOtherBar(const Bars& a, const Bars& b) {
    for (std::size_t inA = 0, inB = 0; inA < a.size() && inB < b.size();) {
        if (a.time[inA] != b.time[inB]) {
            ++(a.time[inA] < b.time[inB] ? inA : inB);
        } else if (a.at(inA++) != b.at(inB++)) {
            return a.time[inA - 1];
        }
    }
    return std::nullopt;
}

/// The keys that differ, at the first time that any does.
std::vector<std::string> ruleDifferences(const rulebook::Regime& first, const rulebook::Regime& second) {
    std::set<UtcSeconds> times;
    for (const rulebook::Regime* regime : {&first, &second}) {
        std::ranges::transform(regime->versions, std::inserter(times, times.end()), &rulebook::Regime::Version::from);
    }
    std::vector<std::string> lines;
    for (auto time = times.begin(); time != times.end() && lines.empty(); ++time) {
        for (const std::string& each : changesBetween(first.at(*time), second.at(*time))) {
            lines.push_back(time == times.begin() ? Text::tr("rulebook {0}", each)
                                                  : Text::tr("rulebook, from {0}, {1}", isoTime(*time), each));
        }
    }
    const auto newsOf = [](const rulebook::Regime& regime) {
        return regime.calendar ? regime.calendar->events : std::vector<rulebook::NewsEvent>();
    };
    if (newsOf(first) != newsOf(second)) {
        lines.push_back(Text::tr("calendar: the events differ"));
    }
    return lines;
}

std::vector<std::string> inputDifferences(const Backtest& first, const Backtest& second) {
    std::vector<std::string> lines;
    if (first.rules && second.rules) {
        lines = ruleDifferences(*first.rules, *second.rules);
    }
    if (first.request.hasPlaybook() && second.request.hasPlaybook()) {
        for (const std::string& each :
             research::differencesBetween(first.playbook->document->root(), second.playbook->document->root())) {
            lines.push_back(Text::tr("playbook {0}", each));
        }
    }
    for (const std::string& each : research::differencesBetween(configurationOf(first), configurationOf(second))) {
        lines.push_back(Text::tr("setting {0}", each.substr(1)));
    }
    for (std::size_t symbol = 0; symbol < std::min(first.histories.size(), second.histories.size()); ++symbol) {
        const History& own = *first.histories[symbol];
        if (const auto time = firstOtherBar(own.bars, second.histories[symbol]->bars)) {
            lines.push_back(Text::tr("data: the bars of {0} first differ at {1}", own.symbol.name, isoTime(*time)));
        }
    }
    return lines;
}

std::optional<research::Exchange> exchangeAt(const research::Transcript& transcript, std::optional<UtcSeconds> time) {
    const sim::Ticker& ticker = transcript.ticker();
    if (!time || !std::ranges::binary_search(ticker.times, *time)) {
        return std::nullopt;
    }
    return transcript.at(ticker.firstTickAtOrAfter(*time));
}

} // namespace

Result<Comparison> compareRuns(const Backtest& first, const Backtest& second, const Progress& progress) {
    const auto ofFirst = transcriptOf(first);
    const auto ofSecond = transcriptOf(second);
    return research::firstDivergence({*ofFirst, *first.playbook, first.report.symbols},
                                     {*ofSecond, *second.playbook, second.report.symbols}, progress)
        .map([&](const research::Divergence& divergence) {
            return Comparison{inputDifferences(first, second), divergence, exchangeAt(*ofFirst, divergence.time),
                              exchangeAt(*ofSecond, divergence.time)};
        });
}

} // namespace gb::workspace
