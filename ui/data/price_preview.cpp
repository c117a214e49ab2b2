#include "ui/data/price_preview.h"

#include "charts/candle_chart.h"
#include "ui/shell/preferences.h"
#include "ui/shell/zone_picker.h"

#include <QBoxLayout>

namespace gb::ui {
namespace {

charts::CandleChart* namedChart(const char* name) {
    auto* chart = new charts::CandleChart;
    chart->setObjectName(QLatin1String(name));
    return chart;
}

} // namespace

PricePreview::PricePreview(const char* name, const Shell& shell) : PricePreview(namedChart(name), shell) {}

PricePreview::PricePreview(charts::CandleChart* chart, const Shell& shell)
    : ContentSlot(chart), shell_(shell), chart_(chart) {
    connect(&shell.preferences, &Preferences::themeChanged, this, &PricePreview::restyle);
    connect(&shell.zone, &ZonePicker::changed, this, &PricePreview::restyle);
}

PricePreview::Candles PricePreview::candlesOf(const std::shared_ptr<const History>& history) {
    return {std::make_shared<const charts::IndexedScene>(charts::Scene{.symbol = toQt(history->symbol.name),
                                                                       .digits = history->symbol.digits,
                                                                       .bars = {history, &history->bars}}),
            history->clock};
}

void PricePreview::showCandles(const Candles& candles) {
    clock_ = candles.clock;
    showContent();
    restyle();
    chart_->setScene(nullptr);
    chart_->setScene(candles.scene);
}

void PricePreview::showInstead(const QString& hint, QAction* action) {
    chart_->setScene(nullptr);
    showHint(hint, action);
}

void PricePreview::restyle() {
    const DisplayZone zone = shell_.zone.zoneFor(clock_);
    chart_->setColors(colors());
    chart_->setZone(zone.clock, zone.name);
}

} // namespace gb::ui
