#pragma once

#include "core/indicators/catalog.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace gb::ui {

/// An indicator that the user has put on a live chart.
struct ChartIndicatorChoice {
    const indicators::IndicatorSpec* spec = nullptr;
    indicators::Params params;

    /// `EMA 50`
    [[nodiscard]] QString title() const;
    /// `EMA period=50`, for the settings.
    [[nodiscard]] QString stored() const;
    /// Nothing for an indicator or a value that this version does not know.
    static std::optional<ChartIndicatorChoice> fromStored(const QString& text);
    /// It returns at once, and calls back only with values that the indicator takes.
    static void ask(QWidget* parent, const std::function<void(const ChartIndicatorChoice&)>& chosen);

    bool operator==(const ChartIndicatorChoice&) const = default;

    Q_DECLARE_TR_FUNCTIONS(ChartIndicatorChoice)
};

} // namespace gb::ui
