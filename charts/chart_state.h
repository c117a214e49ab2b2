#pragma once

#include "charts/palette.h"
#include "charts/viewport.h"
#include "charts/visible_scene.h"
#include "core/market/zone_clock.h"

#include <map>
#include <set>

namespace gb::charts {

enum class Overlay { Volume, Indicators, Structure, Zones, Sessions, Trades, Refusals, Phases, Setups, Levels, News };

/// A pane is known by the index of its study, and the price's by this.
inline constexpr std::size_t pricePane = std::numeric_limits<std::size_t>::max();

/// Everything that decides what a frame looks like, apart from its size.
struct ChartState {
    std::shared_ptr<const IndexedScene> scene;
    std::optional<UtcSeconds> horizon;
    std::optional<Bar> liveBar;                  ///< The scene's last bar, as far as it has formed.
    std::shared_ptr<const VisibleScene> visible; ///< The scene up to the horizon.
    Palette palette;
    ZoneClock clock;
    QString zoneName;
    Viewport viewport;
    std::set<Overlay> hiddenOverlays;
    std::set<QString> hiddenStudies;
    std::map<std::size_t, Range> draggedRanges; ///< By pane; the others fit what is in view.
    std::optional<double> draggedPaneShare;     ///< Of the height, for all the studies' panes.
    std::vector<double> keptInView;             ///< Prices that the fitted scale reaches for.
    std::optional<Range> heldPrices;            ///< While set, the price's scale stands still.
    std::optional<std::size_t> selectedTrade;
    std::optional<UtcSeconds> pickedTime; ///< Its candle is marked.

    [[nodiscard]] bool shows(Overlay overlay) const { return !hiddenOverlays.contains(overlay); }
    [[nodiscard]] bool shows(const Study& study) const {
        return shows(Overlay::Indicators) && !hiddenStudies.contains(study.name);
    }
};

} // namespace gb::charts
