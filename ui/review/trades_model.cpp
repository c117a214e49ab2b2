#include "ui/review/trades_model.h"

#include "ui/runs/trade_words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

#include <numeric>

namespace gb::ui {
namespace {

constexpr auto alignment = static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);

} // namespace

void TradesModel::setRun(std::shared_ptr<const workspace::Backtest> run) {
    beginResetModel();
    run_ = std::move(run);
    order_.resize(run_->report.trades.size());
    sortRows();
    endResetModel();
}

bool TradesModel::setHorizon(std::optional<UtcSeconds> horizon) {
    // A report lists its trades as they closed.
    const std::vector<engine::Trade>& trades = run_->report.trades;
    const auto end = horizon ? std::ranges::upper_bound(trades, *horizon, {}, &engine::Trade::exitTime) : trades.end();
    if (end - trades.begin() == std::ssize(order_)) {
        return false;
    }
    beginResetModel();
    order_.resize(end - trades.begin());
    sortRows();
    endResetModel();
    return true;
}

void TradesModel::setZone(DisplayZone zone) {
    zone_ = std::move(zone);
    emit headerDataChanged(Qt::Horizontal, Entry, Entry);
    if (!order_.empty()) {
        emit dataChanged(index(0, Entry), index(rowCount({}) - 1, Entry));
    }
}

int TradesModel::rowOf(std::size_t trade) const {
    return static_cast<int>(std::ranges::find(order_, trade) - order_.begin());
}

int TradesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int TradesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FieldCount;
}

QVariant TradesModel::data(const QModelIndex& index, int role) const {
    const std::size_t trade = tradeAt(index.row());
    const auto field = static_cast<Field>(index.column());
    switch (role) {
    case Qt::DisplayRole: return text(trade, field);
    case Qt::TextAlignmentRole: return alignment;
    case Qt::ForegroundRole:
        if (field == Profit || field == R) {
            return colorOf(toneOf(field == R ? run_->report.trades[trade].rMultiple() : sortKey(trade, field)));
        }
        return colorOf(field == Number ? Tone::Dim : Tone::Plain);
    default: return {};
    }
}

QVariant TradesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::TextAlignmentRole)) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignment;
    }
    const std::array titles{tr("#"),      tr("Entry (%1)").arg(zone_.name),
                            tr("Symbol"), tr("Side"),
                            tr("Lots"),   tr("Price"),
                            tr("Exit"),   tr("R"),
                            tr("Reason"), tr("Profit")};
    const auto* arrow = section != sortField_ ? "" : sortOrder_ == Qt::AscendingOrder ? " ↑" : " ↓";
    return QString(titles[section] + arrow);
}

void TradesModel::sort(int column, Qt::SortOrder order) {
    emit layoutAboutToBeChanged();
    const std::vector<std::size_t> before = order_;
    sortField_ = static_cast<Field>(std::max(column, 0));
    sortOrder_ = order;
    sortRows();
    for (const QModelIndex& kept : persistentIndexList()) {
        changePersistentIndex(kept, index(rowOf(before[kept.row()]), kept.column()));
    }
    emit layoutChanged();
    emit headerDataChanged(Qt::Horizontal, 0, FieldCount - 1);
}

QString TradesModel::text(std::size_t index, Field field) const {
    const engine::Trade& trade = run_->report.trades[index];
    const TradeWords words(*run_, trade);
    switch (field) {
    case Number: return QString::number(index + 1);
    case Entry: return zone_.text(trade.entryTime);
    case Symbol: return toQt(run_->report.symbols[trade.symbol].name);
    case Side: return words.side();
    case Lots: return words.lots(trade.lots);
    case Price: return words.price(trade.entryPrice);
    case Exit: return words.exitPrice();
    case R: return signedText(trade.rMultiple(), 2);
    case Reason: return words.exitReason();
    default: return words.profit();
    }
}

double TradesModel::sortKey(std::size_t index, Field field) const {
    const engine::Trade& trade = run_->report.trades[index];
    const SymbolSpec& symbol = run_->report.symbols[trade.symbol];
    switch (field) {
    case Entry: return static_cast<double>(trade.entryTime);
    case Lots: return symbol.toLots(trade.lots);
    case Price: return symbol.toPrice(trade.entryPrice);
    case Exit: return trade.exitPrice(symbol);
    case R: return trade.rMultiple().value_or(std::numeric_limits<double>::lowest());
    case Profit: return toMoney(trade.netProfit());
    case Number: return static_cast<double>(index);
    default: return 0;
    }
}

void TradesModel::sortRows() {
    const bool byWords = sortField_ == Symbol || sortField_ == Side || sortField_ == Reason;
    std::vector<std::pair<double, QString>> keys;
    keys.reserve(order_.size());
    for (std::size_t trade = 0; trade < order_.size(); ++trade) {
        keys.emplace_back(sortKey(trade, sortField_), byWords ? text(trade, sortField_) : QString());
    }
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, [&](std::size_t a, std::size_t b) {
        return sortOrder_ == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
    });
}

} // namespace gb::ui
