#include "core/importers/vendors.h"

#include "core/base/strings.h"
#include "core/importers/header_names.h"
#include "core/importers/time_text.h"
#include "core/importers/zones.h"

#include <algorithm>

namespace gb::importers {
namespace {

using enum Vendor::Stamps;

bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

const Vendor metaTrader{.name = "MetaTrader", .zone = "ny+7", .metaTrader = true};
/// It documents EST all year, but its weeks open at 17:00 in summer too.
const Vendor histData{.name = "HistData", .zone = "America/New_York"};

std::optional<Vendor> byFileName(const std::string& name) {
    if (name.starts_with("dat_ascii_") || name.starts_with("dat_mt_") || name.starts_with("dat_nt_") ||
        holds(name, "histdata")) {
        return histData;
    }
    if (holds(name, ".last.") || holds(name, ".bid.") || holds(name, ".ask.")) {
        return Vendor{.name = "NinjaTrader", .zoneIsSure = true, .stamps = Close};
    }
    return std::nullopt;
}

Vendor byShape(const Table& table, const Columns& columns) {
    const std::string_view time = table.rows.front()[columns.time];
    if (isMetaTraderDate(time)) {
        return metaTrader;
    }
    if (time.size() == 18 && time[8] == ' ' && columns.ticks) {
        return histData;
    }
    // HistData and NinjaTrader write the same rows, but HistData has no volume.
    if (time.size() == 15 && time[8] == ' ' && !holds(time, ":") && columns.volume) {
        const auto hasNoVolume = [&](const Table::Row& row) { return row[*columns.volume] == "0"; };
        return table.mostly(hasNoVolume) ? histData : Vendor{.stamps = Unsure};
    }
    const bool klines =
        isAnyNumber(time) && time.size() >= 13 && table.width >= 11 && table.rows.front()[6].ends_with("999");
    return {.name = klines ? "Binance" : ""};
}

Vendor byHeader(const std::string& fileName, const Table& table, const Columns& columns) {
    std::vector<std::string> names(table.header.fields.size());
    std::ranges::transform(table.header.fields, names.begin(), plainName);
    const auto has = [&](std::string_view name) { return std::ranges::find(names, name) != names.end(); };
    const std::string above = lowered(joined(table.preamble));
    const std::string timeName = lowered(table.header[columns.time]);
    if (has("tickvol") || has("tickvolume") || has("timemsc") || (columns.ticks && has("flags") && has("last")) ||
        (timeName.starts_with('<') && isMetaTraderDate(table.rows.front()[columns.time]))) {
        return metaTrader;
    }
    if (has("per") && has("ticker")) {
        return has("openint") ? Vendor{.name = "Stooq", .stamps = Unsure}
                              : Vendor{.name = "Finam", .zone = "Europe/Moscow", .stamps = Unsure};
    }
    if (has("up") && has("down") && has("date")) {
        return {.name = "TradeStation", .stamps = Close};
    }
    if (timeName == "gmt time" || timeName == "local time" || (has("askvolume") && has("bidvolume"))) {
        return {.name = "Dukascopy"};
    }
    if (has("adjclose") || holds(above, "ticker" + std::string(1, table.separator))) {
        const bool currency = holds(fileName, "=x") || holds(above, "=x");
        return {.name = "Yahoo Finance", .zone = currency ? "Europe/London" : "UTC"};
    }
    const bool namesClosingTime = holds(timeName, "close") || plainName(timeName).starts_with("end");
    return {.name = holds(above, "cryptodatadownload") ? "CryptoDataDownload"
                    : has("change%") && has("price")   ? "Investing.com"
                                                       : "",
            .stamps = namesClosingTime ? Close : Open};
}

} // namespace

bool isMetaTraderDate(std::string_view text) {
    const bool spaced = holds(text, ". ");
    const auto date = takeDate(text);
    return date && !spaced && date->dotted && !date->yearLast;
}

Vendor identifyVendor(const std::string& path, const Table& table, const Columns& columns) {
    const std::string name = lowered(fileNameIn(path));
    const bool hasHeader = !table.header.fields.empty();
    Vendor vendor = hasHeader ? byHeader(name, table, columns) : byShape(table, columns);
    // NinjaTrader never writes MetaTrader's dates, but HistData offers them.
    if (const auto named = byFileName(name); named && !hasHeader && (!vendor.metaTrader || !named->zoneIsSure)) {
        vendor = *named;
    }
    vendor.askPrices = !columns.ask && (holds(name, "_ask_") || holds(name, ".ask."));
    for (const std::string& title : table.preamble) {
        const std::string zone = zoneNamedIn(title);
        const bool isOfTimes = holds(lowered(title), "zone") || holds(lowered(title), "times ");
        if (title != table.header.text && isOfTimes && !zone.empty() && clockForZone(zone)) {
            vendor.zone = zone;
            vendor.zoneIsSure = true;
        }
    }
    return vendor;
}

} // namespace gb::importers
