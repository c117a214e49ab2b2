#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/journal/wording.h"
#include "core/market/session.h"
#include "core/store/database.h"
#include "core/workspace/exports.h"
#include "core/workspace/stored/journal_exports.h"
#include "core/workspace/stored/journal_fields.h"

#include <QFileInfo>

namespace gb::workspace {
namespace {

using namespace journal;

FieldValue number(double value) {
    return std::isfinite(value) ? FieldValue(value + 0.0) : FieldValue();
}

/// Drops the noise that subtracting prices leaves.
FieldValue rounded(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return number(std::round(value * scale) / scale);
}

FieldValue text(std::string_view value) {
    return std::string(value);
}

struct CellOf {
    std::string operator()(std::monostate /*nothing*/) const { return {}; }
    std::string operator()(std::int64_t whole) const { return std::to_string(whole); }
    std::string operator()(double value) const { return std::isfinite(value) ? fmt::format("{}", value) : ""; }
    std::string operator()(const std::string& words) const { return csvTextCell(words); }
};

std::string conditionsText(const Entry& entry) {
    std::vector<std::string> parts;
    for (std::size_t index = 0; const Rule& rule : entry.setup->rules) {
        const Check& check = entry.checks[index++];
        parts.push_back(fmt::format("{} [{}] {} {} [{}] {}", rule.left, valueText(check.left), rule.comparison,
                                    rule.right, valueText(check.right), check.passed));
    }
    return joined(parts, " | ");
}

std::string managementText(const Entry& entry) {
    std::vector<std::string> parts;
    parts.reserve(entry.management.size());
    for (const ManagementEvent& event : entry.management) {
        parts.push_back(fmt::format("{} {} {} {} > {}", isoTime(event.time), event.rule, nameOf(event.action),
                                    CellOf()(event.before), CellOf()(event.after)));
    }
    return joined(parts, " | ");
}

/// The columns of the snapshots, which differ from one playbook to the next.
class SnapshotColumns {
public:
    explicit SnapshotColumns(const Selection& entries) {
        for (const Entry* entry : entries) {
            if (const auto [found, isNew] = places_.try_emplace(entry->setup.get()); isNew) {
                found->second = {placesOf("entry.", entry->setup->outputs), placesOf("exit.", entry->setup->outputs),
                                 placesOf("var.", entry->setup->variables)};
            }
        }
    }

    [[nodiscard]] const std::vector<std::string>& titles() const { return titles_; }

    [[nodiscard]] std::vector<std::string> cells(const Entry& entry, const Snapshots& snapshots) const {
        const auto& [atEntry, atExit, variables] = places_.at(entry.setup.get());
        std::vector<std::string> row(titles_.size());
        for (std::size_t index = 0; index < atEntry.size(); ++index) {
            row[atEntry[index]] = CellOf()(snapshots.atEntry[index]);
            row[atExit[index]] = snapshots.atExit.empty() ? "" : CellOf()(snapshots.atExit[index]);
        }
        for (std::size_t index = 0; index < variables.size(); ++index) {
            row[variables[index]] = std::visit(CellOf(), snapshots.variables[index]);
        }
        return row;
    }

private:
    std::vector<std::size_t> placesOf(const std::string& prefix, const std::vector<std::string>& names) {
        std::vector<std::size_t> places;
        for (const std::string& name : names) {
            const std::string title = csvTextCell(prefix + name);
            places.push_back(std::ranges::find(titles_, title) - titles_.begin());
            if (places.back() == titles_.size()) {
                titles_.push_back(title);
            }
        }
        return places;
    }

    std::vector<std::string> titles_;
    std::map<const Setup*, std::array<std::vector<std::size_t>, 3>> places_;
};

void addLine(std::string& csv, const std::vector<std::string>& cells, const std::vector<std::string>& more) {
    csv += joined(cells, ",") + (more.empty() ? "" : ",") + joined(more, ",") + "\n";
}

} // namespace

std::vector<std::pair<const char*, FieldValue>> fieldsOf(const Entry& entry) {
    const Setup& setup = *entry.setup;
    const Exit exit = entry.exit.value_or(Exit{});
    const auto ifClosed = [&entry](const FieldValue& value) { return entry.exit ? value : FieldValue(); };
    const auto inR = [&entry](double distance) { return rounded(entry.inR(distance), 4); };
    const bool stopped = entry.exit && exit.reason == engine::ExitReason::StopHit;
    return {{"id", entry.key},
            {"source", text(nameOf(entry.source))},
            {"run", entry.run ? FieldValue(*entry.run) : FieldValue()},
            {"playbook", setup.playbookId},
            {"symbol", setup.symbol},
            {"ticket", entry.ticket},
            {"direction", text(nameOf(entry.side))},
            {"order_type", text(orderName(entry.orderType))},
            {"phase", setup.phase},
            {"lot", number(entry.lots)},
            {"lot_remaining", number(entry.lotsRemaining)},
            {"signal_time", isoTime(entry.signalTime)},
            {"entry_time", isoTime(entry.openTime)},
            {"entry_price", number(entry.openPrice)},
            {"bid", number(entry.bid)},
            {"ask", number(entry.ask)},
            {"spread", number(entry.spread())},
            {"sl", number(entry.initialLevels.stop)},
            {"tp", number(entry.initialLevels.target)},
            {"final_sl", number(entry.finalLevels.stop)},
            {"final_tp", number(entry.finalLevels.target)},
            {"exit_time", ifClosed(isoTime(exit.time))},
            {"exit_price", ifClosed(rounded(exit.price, setup.digits + 4))},
            {"exit_reason", ifClosed(text(nameOf(exit.reason)))},
            {"exit_detail", stopped ? text(nameOf(exit.stopKind)) : FieldValue()},
            {"duration_seconds", ifClosed(exit.time - entry.openTime)},
            {"outcome", text(nameOf(entry.outcome()))},
            {"currency", setup.currency},
            {"pnl", toMoney(entry.profit)},
            {"commission", toMoney(entry.commission)},
            {"swap", toMoney(entry.swap)},
            {"pnl_pips", rounded(entry.pips(), 2)},
            {"r", rounded(entry.r(), 4)},
            {"mae", number(entry.adverse.certain)},
            {"mae_r", inR(entry.adverse.certain)},
            {"mae_at_most", number(entry.adverse.atMost)},
            {"mfe", number(entry.favourable.certain)},
            {"mfe_r", inR(entry.favourable.certain)},
            {"mfe_at_most", number(entry.favourable.atMost)},
            {"session", text(nameOf(sessionAt(entry.openTime)))},
            {"atr", number(entry.atr)},
            {"atr_timeframe", setup.atrTimeframe},
            {"volatility", text(nameOf(entry.volatility))},
            {"trend", text(nameOf(entry.trend))},
            {"trend_timeframe", setup.trendTimeframe},
            {"prices", text(setup.synthetic ? "synthetic" : "real")}};
}

Result<void> checkCsvPath(const std::string& folder, const std::string& path) {
    const QString target = QFileInfo(QString::fromStdString(path)).canonicalFilePath();
    const QString database = QFileInfo(QString::fromStdString(store::databasePath(folder))).canonicalFilePath();
    // Windows takes a name in any letter case for the same file.
    if (target.endsWith(u".gbrun", Qt::CaseInsensitive) ||
        (!database.isEmpty() && target.startsWith(database, Qt::CaseInsensitive))) {
        return fail({.file = path,
                     .cause = Text::tr("The CSV would replace a run or the workspace's database."),
                     .remedy = Text::tr("Write to another file.")});
    }
    return {};
}

Result<std::string> journalCsv(const std::string& folder, const JournalExtract& extract) {
    return readSnapshots(folder, extract.entries).map([&extract](const std::vector<Snapshots>& snapshots) {
        const SnapshotColumns columns(extract.entries);
        std::vector<std::string> cells;
        for (const auto& [name, value] : fieldsOf({.setup = std::make_shared<Setup>()})) {
            cells.emplace_back(name);
        }
        cells.insert(cells.end(), {"conditions", "management", "tags", "note"});
        std::string csv;
        addLine(csv, cells, columns.titles());
        for (std::size_t index = 0; const Entry* entry : extract.entries) {
            cells.clear();
            for (const auto& [name, value] : fieldsOf(*entry)) {
                cells.push_back(std::visit(CellOf(), value));
            }
            const Annotation& annotation = extract.journal.annotationOf(*entry);
            for (const std::string& words :
                 {conditionsText(*entry), managementText(*entry), joined(annotation.tags), annotation.note}) {
                cells.push_back(csvTextCell(words));
            }
            addLine(csv, cells, columns.cells(*entry, snapshots[index++]));
        }
        return csv;
    });
}

} // namespace gb::workspace
