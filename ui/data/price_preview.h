#pragma once

#include "core/market/history.h"
#include "ui/shell/view.h"
#include "ui/widgets/content_slot.h"

namespace gb::charts {
class CandleChart;
class IndexedScene;
} // namespace gb::charts

namespace gb::ui {

/// A history's candles, with nothing on them.
class PricePreview : public ContentSlot {
public:
    struct Candles {
        std::shared_ptr<const charts::IndexedScene> scene;
        ZoneClock clock;
    };

    PricePreview(const char* name, const Shell& shell);

    /// It reads every bar, so call it in a job.
    static Candles candlesOf(const std::shared_ptr<const History>& history);

    void showCandles(const Candles& candles);
    /// Lets go of the bars.
    void showInstead(const QString& hint, QAction* action = nullptr);

private:
    PricePreview(charts::CandleChart* chart, const Shell& shell);
    void restyle();

    Shell shell_;
    charts::CandleChart* chart_;
    ZoneClock clock_;
};

} // namespace gb::ui
