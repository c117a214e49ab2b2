#pragma once

#include "core/live/ticket.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>

namespace gb::ui {

/// The ticket as the user has filled it in, and the order that this makes at the present prices.
struct TypedOrder {
    enum Field : std::uint8_t { Price, Stop, Target, Size };
    enum class Sizing : std::uint8_t { Lots, Percent, Money };

    struct Reading {
        live::ManualOrder order; ///< As far as it can be read, with 0 for the rest.
        std::optional<Problem> problem;
        std::optional<Field> atFault;
    };

    std::string symbol;
    engine::Side side = engine::Side::Buy;
    engine::OrderType type = engine::OrderType::Market;
    std::array<QString, 4> texts;
    Sizing sizing = Sizing::Lots;

    [[nodiscard]] Reading read(const live::Status& status) const;
    /// What the typed size comes to with that order's entry and stop.
    [[nodiscard]] Result<double> lotsFor(const live::Status& status, const live::ManualOrder& order) const;
    /// A price, stop or target that suits the latest candles. Nothing without a quote.
    [[nodiscard]] std::optional<double> usualLevel(const live::Status& status, Field field) const;
    /// What it would lose, or why it would be refused.
    static std::pair<QString, Tone> verdictOn(const live::Status& status, const Reading& reading);

    Q_DECLARE_TR_FUNCTIONS(TypedOrder)
};

/// Its own price, or else the market's; 0 without a quote.
double entryOf(const live::Status& status, const live::ManualOrder& order);

} // namespace gb::ui
