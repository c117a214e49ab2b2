#include "core/store/journal_table.h"

#include "core/base/text.h"
#include "core/store/journal_codec.h"

#include <map>

namespace gb::store {
namespace {

using namespace journal;
using Setups = std::map<std::int64_t, std::shared_ptr<const Setup>>;

constexpr auto columns =
    "run, setup, ticket, direction, order_type, lots, lots_remaining, signal_time, open_time, open_price, bid, ask, "
    "initial_sl, initial_tp, final_sl, final_tp, close_time, close_price, exit_reason, stop_kind, profit, commission, "
    "swap, atr, volatility, trend, mae, mae_bound, mfe, mfe_bound, checks, management";

/// Finds the value that has this name, from the first up to `last`.
template <typename Enum>
bool parse(const std::string& name, Enum& value, Enum last, std::string_view (*nameOfValue)(Enum) = nameOf) {
    for (int each = 0; each <= static_cast<int>(last); ++each) {
        value = static_cast<Enum>(each);
        if (nameOfValue(value) == name) {
            return true;
        }
    }
    return false;
}

bool readExit(Statement& row, Entry& entry) {
    const auto time = row.wholeIfAny();
    Exit exit{time.value_or(0), row.real()};
    const bool hasReason = parse(row.text(), exit.reason, engine::ExitReason::AccountGuard, engine::nameOf);
    const bool hasKind = parse(row.text(), exit.stopKind, engine::StopKind::Trailed, engine::nameOf);
    if (time) {
        entry.exit = exit;
    }
    return !time || (hasReason && hasKind);
}

bool readEntry(Statement& row, const Setups& setups, Entry& entry) {
    entry.key = row.whole();
    entry.run = row.wholeIfAny();
    const auto setup = setups.find(row.whole());
    entry.ticket = row.whole();
    entry.side = row.text() == nameOf(engine::Side::Buy) ? engine::Side::Buy : engine::Side::Sell;
    if (setup == setups.end() || !parse(row.text(), entry.orderType, engine::OrderType::Stop, orderName)) {
        return false;
    }
    entry.setup = setup->second;
    entry.lots = row.real();
    entry.lotsRemaining = row.real();
    entry.signalTime = row.whole();
    entry.openTime = row.whole();
    entry.openPrice = row.real();
    entry.bid = row.real();
    entry.ask = row.real();
    entry.initialLevels = {row.real(), row.real()};
    entry.finalLevels = {row.real(), row.real()};
    if (!readExit(row, entry)) {
        return false;
    }
    entry.profit = row.whole();
    entry.commission = row.whole();
    entry.swap = row.whole();
    entry.atr = row.real();
    if (!parse(row.text(), entry.volatility, Volatility::High) || !parse(row.text(), entry.trend, Trend::Down)) {
        return false;
    }
    entry.adverse = {row.real(), row.real()};
    entry.favourable = {row.real(), row.real()};
    return decode(row.bytes(), entry.checks) && decode(row.bytes(), entry.management) &&
           entry.checks.size() == entry.setup->rules.size();
}

std::int64_t keyOf(Connection& database, const Setup& setup) {
    const std::string json = encode(setup);
    database.run("INSERT OR IGNORE INTO journal_setups (json) VALUES (?)", json);
    return database.whole("SELECT key FROM journal_setups WHERE json = ?", json).value_or(0);
}

} // namespace

void addRecords(Connection& database, std::span<const Record> records) {
    std::string places = "?, ?";
    for (auto more = std::ranges::count(std::string_view(columns), ','); more > 0; --more) {
        places += ", ?";
    }
    Statement addEntry(database, fmt::format("INSERT INTO journal (source, {}) VALUES ({})", columns, places).c_str());
    Statement addSnapshots(database, "INSERT INTO journal_snapshots (entry, content) VALUES (?, ?)");
    std::map<const Setup*, std::int64_t> setups;
    for (const auto& [entry, snapshots] : records) {
        std::int64_t& setup = setups[entry.setup.get()];
        setup = setup == 0 ? keyOf(database, *entry.setup) : setup;
        const Exit exit = entry.exit.value_or(Exit{});
        const auto ifClosed = [closed = entry.exit.has_value()](auto value) {
            return closed ? std::optional(value) : std::nullopt;
        };
        addEntry.run(nameOf(entry.source), entry.run, setup, entry.ticket, nameOf(entry.side),
                     orderName(entry.orderType), entry.lots, entry.lotsRemaining, entry.signalTime, entry.openTime,
                     entry.openPrice, entry.bid, entry.ask, entry.initialLevels.stop, entry.initialLevels.target,
                     entry.finalLevels.stop, entry.finalLevels.target, ifClosed(exit.time), ifClosed(exit.price),
                     ifClosed(nameOf(exit.reason)), ifClosed(nameOf(exit.stopKind)), entry.profit, entry.commission,
                     entry.swap, entry.atr, nameOf(entry.volatility), nameOf(entry.trend), entry.adverse.certain,
                     entry.adverse.atMost, entry.favourable.certain, entry.favourable.atMost,
                     Bytes{encode(entry.checks)}, Bytes{encode(entry.management)});
        addSnapshots.run(addEntry.insertedKey(), Bytes{encode(snapshots)});
    }
}

bool hasEntry(Connection& database, const Entry& entry) {
    return database.whole("SELECT count(*) FROM journal JOIN journal_setups ON journal_setups.key = setup "
                          "WHERE run IS NULL AND source = ? AND ticket = ? AND open_time = ? AND close_time = ? "
                          "AND profit = ? AND json = ?",
                          nameOf(entry.source), entry.ticket, entry.openTime, entry.lastTime(), entry.profit,
                          encode(*entry.setup)) > 0;
}

std::vector<Entry> readEntries(Connection& database, Source source,
                               const std::function<ZoneClock(const std::string&)>& clockFor) {
    Setups setups;
    for (Statement rows = database.run("SELECT key, json FROM journal_setups"); rows.next();) {
        const std::int64_t key = rows.whole();
        if (Setup setup; decode(rows.text(), setup)) {
            setup.serverClock = clockFor(setup.serverClock.name());
            setups[key] = std::make_shared<const Setup>(std::move(setup));
        }
    }
    std::vector<Entry> entries;
    const std::string query = fmt::format("SELECT key, {} FROM journal WHERE source = ? ORDER BY key", columns);
    for (Statement rows = database.run(query.c_str(), nameOf(source)); rows.next();) {
        if (!readEntry(rows, setups, entries.emplace_back(Entry{.source = source}))) {
            database.refuseAsDamaged();
        }
    }
    return entries;
}

std::vector<Snapshots> readSnapshots(Connection& database, const Selection& entries) {
    Statement row(database, "SELECT content FROM journal_snapshots WHERE entry = ?");
    std::vector<Snapshots> all;
    for (const Entry* entry : entries) {
        Snapshots& snapshots = all.emplace_back();
        const Setup& setup = *entry->setup;
        if (!row.run(entry->key).next()) {
            database.refuse(entryIsGone());
        } else if (!decode(row.bytes(), snapshots) || snapshots.atEntry.size() != setup.outputs.size() ||
                   (!snapshots.atExit.empty() && snapshots.atExit.size() != setup.outputs.size()) ||
                   snapshots.variables.size() != setup.variables.size()) {
            database.refuseAsDamaged();
        }
    }
    return all;
}

Problem entryIsGone() {
    return {.cause = Text::tr("The trade is no longer in the journal: its run has been deleted."),
            .remedy = Text::tr("Refresh the journal.")};
}

} // namespace gb::store
