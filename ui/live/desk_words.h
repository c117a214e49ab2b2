#pragma once

#include "core/live/status.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>

namespace gb::ui {

/// How the Live view writes and reads prices, lots, money and orders.
struct DeskWords {
    /// A dash for 0. Without a specification, with as many digits as it needs.
    static QString price(const live::SymbolInfo* info, double value);
    static QString lots(double value);
    /// `−52.30 USD`
    static QString money(const live::Status& status, Cents cents);
    /// The same, with its share of the balance.
    static QString stake(const live::Status& status, Cents cents);
    /// `Buy`, `Sell limit`
    static QString kind(engine::Side side, engine::OrderType type);
    /// `Buy 0.10 XAUUSD`
    static QString holding(const live::HoldingStatus& held);
    static QString autonomy(playbook::Autonomy level);
    /// `0:45`, `12:03` or `5 h`
    static QString duration(std::int64_t seconds);
    /// Why a symbol's price must not be trusted; empty if it can be.
    static QString distrust(const live::Status& status, const live::QuoteStatus& quote);
    static QString sentence(const Problem& problem);

    /// A number above 0, with at most so many decimals. `what` names the field, as the start of a sentence.
    static Result<double> read(const QString& typed, const QString& what, int mostDecimals = mostDigits);
    /// The same, but an empty field is 0.
    static Result<double> readLevel(const QString& typed, const QString& what, const live::SymbolInfo& info);

    Q_DECLARE_TR_FUNCTIONS(DeskWords)
};

/// Null until the broker has given it.
const live::SymbolInfo* infoOf(const live::Status& status, const std::string& symbol);
/// The nearest price that the symbol can trade at.
double onTick(const live::SymbolInfo& info, double price);

inline Tone toneOf(engine::Side side) {
    return side == engine::Side::Buy ? Tone::Up : Tone::Down;
}

} // namespace gb::ui
