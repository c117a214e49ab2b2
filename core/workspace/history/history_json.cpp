#include "core/workspace/history/store.h"

#include <nlohmann/json.hpp>

namespace gb::workspace {
namespace {

using Json = nlohmann::ordered_json;

std::string printedJson(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json barObject(const Bar& bar) {
    return {{"time", isoTime(bar.time)}, {"open", bar.open},     {"high", bar.high},          {"low", bar.low},
            {"close", bar.close},        {"volume", bar.volume}, {"spread", bar.spreadPoints}};
}

Json inspectionObject(const Inspection& inspection) {
    constexpr std::array bases{"chosen", "file", "vendor", "weekends", "usual"};
    const History& history = *inspection.history;
    Json quality = Json::object();
    for (const QualityLine& line : inspection.quality) {
        quality[line.key] = {{"count", line.count}, {"examples", line.examples}};
    }
    return {{"symbol", history.symbol.name},
            {"layout", inspection.layout()},
            {"columns", inspection.understanding.columns},
            {"timeframe", nameOf(history.bars.timeframe)},
            {"bars", history.bars.size()},
            {"ticks", inspection.understanding.ticks},
            {"digits", history.symbol.digits},
            {"has_spread", history.hasSpread},
            {"timezone", history.clock.name()},
            {"timezone_from", bases[static_cast<std::size_t>(inspection.understanding.clockBasis)]},
            {"first", barObject(history.bars.at(0))},
            {"last", barObject(history.bars.at(history.bars.size() - 1))},
            {"quality", quality},
            {"assumptions", inspection.assumptions},
            {"warnings", inspection.warnings}};
}

Json storedObject(const StoredSymbol& stored) {
    if (stored.problem) {
        return {{"symbol", stored.symbol.name}, {"path", stored.path}, {"error", stored.problem->describe()}};
    }
    Json periods = Json::array();
    for (const auto& [first, last] : stored.periods) {
        periods.push_back({{"first", isoTime(first)}, {"last", isoTime(last)}});
    }
    return {{"symbol", stored.symbol.name},
            {"path", stored.path},
            {"timeframe", nameOf(stored.timeframe)},
            {"bars", stored.bars},
            {"digits", stored.symbol.digits},
            {"contract_size", stored.symbol.contractSize},
            {"timezone", stored.clock.name()},
            {"periods", periods},
            {"files", stored.sources}};
}

} // namespace

std::string inspectionJson(const std::vector<Inspection>& inspections) {
    Json all = Json::array();
    std::ranges::transform(inspections, std::back_inserter(all), inspectionObject);
    return printedJson(all.size() == 1 ? all.front() : all);
}

std::string importJson(const std::vector<Inspection>& inspections, const std::vector<Merge>& merges) {
    Json all = Json::array();
    for (std::size_t i = 0; i < merges.size(); ++i) {
        const Merge& merge = merges[i];
        all.push_back({{"read", inspectionObject(inspections[i])},
                       {"added", merge.added},
                       {"known", merge.known},
                       {"completed", merge.completed},
                       {"conflicts", merge.conflicts},
                       {"first_conflicts", merge.firstConflicts},
                       {"changed", merge.changes},
                       {"warnings", merge.warnings},
                       {"stored", storedObject(merge.stored)}});
    }
    return printedJson({{"symbols", all}});
}

std::string historyJson(const std::vector<StoredSymbol>& symbols) {
    Json all = Json::array();
    std::ranges::transform(symbols, std::back_inserter(all), storedObject);
    return printedJson({{"symbols", all}});
}

} // namespace gb::workspace
