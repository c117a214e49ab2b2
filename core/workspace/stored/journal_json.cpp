#include "core/base/strings.h"
#include "core/workspace/stored/journal_exports.h"
#include "core/workspace/stored/journal_fields.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

// A number without a value is written as null.
namespace gb::workspace {
namespace {

using namespace journal;
using Json = nlohmann::ordered_json;

std::string dump(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

struct JsonOf {
    Json operator()(std::monostate /*nothing*/) const { return {}; }
    Json operator()(const auto& value) const { return value; }
};

Json figuresOf(const Tally& tally, bool withMoney) {
    const auto money = [withMoney](std::optional<double> value) {
        return withMoney ? value.value_or(noValue) : noValue;
    };
    const auto [least, most] = tally.winRateRange();
    return {{"trades", tally.trades},
            {"wins", tally.wins},
            {"losses", tally.losses},
            {"win_rate", tally.winRate().value_or(noValue)},
            {"win_rate_range", {least, most}},
            {"average_r", tally.averageR().value_or(noValue)},
            {"pnl", money(toMoney(tally.netProfit()))},
            {"average_pnl", money(tally.averageProfit())},
            {"profit_factor", money(tally.profitFactor())}};
}

Json groupsOf(const Breakdown& groups, bool withMoney) {
    Json json = Json::object();
    for (const Group& group : groups) {
        json[group.name] = figuresOf(group.tally, withMoney);
    }
    return json;
}

Json typicalOf(const ExcursionFigures::Typical& typical) {
    return {{"trades", typical.trades},
            {"median_mae_r", typical.medianAdverse},
            {"median_mfe_r", typical.medianFavourable}};
}

Json analyticsOf(const Analytics& analytics) {
    const bool money = analytics.oneCurrency();
    Json conditions = Json::array();
    for (const ConditionFigures& figures : analytics.conditions) {
        conditions.push_back({{"playbook", figures.setup->playbookId},
                              {"symbol", figures.setup->symbol},
                              {"phase", figures.setup->phase},
                              {"direction", std::string(nameOf(figures.side))},
                              {"rule", figures.rule.text()},
                              {"description", figures.rule.description},
                              {"true", figuresOf(figures.passed, money)},
                              {"false", figuresOf(figures.failed, money)},
                              {"margin", figures.margin},
                              {"within_margin", figuresOf(figures.narrow, money)},
                              {"beyond_margin", figuresOf(figures.wide, money)}});
    }
    Json management = Json::array();
    for (const ManagementFigures& figures : analytics.management) {
        management.push_back(
            {{"rule", figures.rule}, {"action", std::string(nameOf(figures.action))}, {"events", figures.events}});
        management.back().update(figuresOf(figures.tally, money));
    }
    const ExcursionFigures& excursions = analytics.excursions;
    return {{"total", figuresOf(analytics.total, money)},
            {"overlapping_runs", analytics.overlappingRuns},
            {"synthetic_trades", analytics.syntheticTrades},
            {"by_currency", groupsOf(analytics.byCurrency, true)},
            {"by_exit_reason", groupsOf(analytics.byExitReason, money)},
            {"by_direction", groupsOf(analytics.byDirection, money)},
            {"by_session", groupsOf(analytics.bySession, money)},
            {"by_volatility", groupsOf(analytics.byVolatility, money)},
            {"by_trend", groupsOf(analytics.byTrend, money)},
            {"conditions", conditions},
            {"management", management},
            {"unmanaged", figuresOf(analytics.unmanaged, money)},
            {"excursions",
             {{"winners", typicalOf(excursions.winners)},
              {"losers", typicalOf(excursions.losers)},
              {"winners_mae_r_90th", excursions.adverseOfMostWinners},
              {"winners_share_of_mfe_kept", excursions.keptOfFavourable},
              {"losers_once_1r_ahead", excursions.losersOnceAhead},
              {"inexact", excursions.inexact}}}};
}

Json entryOf(const Entry& entry, const Snapshots& snapshots, const Annotation& annotation) {
    const Setup& setup = *entry.setup;
    Json json;
    for (const auto& [name, value] : fieldsOf(entry)) {
        json[name] = std::visit(JsonOf(), value);
    }
    json["conditions"] = json["management"] = Json::array();
    for (std::size_t index = 0; const Check& check : entry.checks) {
        json["conditions"].push_back({{"rule", setup.rules[index++].text()},
                                      {"left", check.left},
                                      {"right", check.right},
                                      {"passed", check.passed}});
    }
    for (const ManagementEvent& event : entry.management) {
        json["management"].push_back({{"time", isoTime(event.time)},
                                      {"rule", event.rule},
                                      {"action", std::string(nameOf(event.action))},
                                      {"phase", event.phase},
                                      {"old", event.before},
                                      {"new", event.after},
                                      {"price", event.price}});
    }
    const auto named = [&setup](const std::vector<double>& values) {
        Json object = Json::object();
        for (std::size_t index = 0; index < values.size(); ++index) {
            object[setup.outputs[index]] = values[index];
        }
        return object;
    };
    json["entry_snapshot"] = named(snapshots.atEntry);
    json["exit_snapshot"] = named(snapshots.atExit);
    Json& variables = json["variables"] = Json::object();
    for (std::size_t index = 0; const auto& value : snapshots.variables) {
        variables[setup.variables[index++]] = std::visit(JsonOf(), value);
    }
    json["tags"] = annotation.tags;
    json["note"] = annotation.note;
    return json;
}

Json withRoundedNumbers(Json json) {
    if (json.is_number_float() && std::isfinite(json.get<double>())) {
        return parseNumber(fmt::format("{:.7g}", json.get<double>())).value_or(noValue);
    }
    if (json.is_structured()) {
        for (Json& part : json) {
            part = withRoundedNumbers(std::move(part));
        }
    }
    return json;
}

} // namespace

std::string briefAnalyticsJson(const Analytics& analytics) {
    return dump(withRoundedNumbers(analyticsOf(analytics)), -1);
}

std::string briefEntryJson(const Entry& entry, const Snapshots& snapshots) {
    Json json = withRoundedNumbers(entryOf(entry, snapshots, {}));
    json.erase("tags");
    json.erase("note");
    return dump(json, -1);
}

Result<std::string> journalJson(const std::string& folder, const JournalExtract& extract) {
    return readSnapshots(folder, extract.entries).map([&extract](const std::vector<Snapshots>& snapshots) {
        // An entry at a time, since one tree of them all would take many times the room of its text.
        std::string text = "{\n\"format\": 1,\n\"source\": \"" + std::string(nameOf(extract.journal.source)) +
                           "\",\n\"analytics\": " + dump(analyticsOf(extract.analytics), 2) + ",\n\"entries\": [";
        for (std::size_t index = 0; const Entry* entry : extract.entries) {
            text += index == 0 ? "\n" : ",\n";
            text += dump(entryOf(*entry, snapshots[index++], extract.journal.annotationOf(*entry)), -1);
        }
        return text + "\n]\n}\n";
    });
}

} // namespace gb::workspace
