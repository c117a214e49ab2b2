#pragma once

#include "charts/canvas.h"

#include <QCoreApplication>

namespace gb::charts {

/// The context in which the chart's own words are translated.
struct ChartText {
    Q_DECLARE_TR_FUNCTIONS(ChartText)
};

/// Where the pointer or the keyboard has put the crosshair.
struct Crosshair {
    std::size_t bar = 0;
    std::optional<double> y;
};

// The picture, from back to front. Labels that are painted earlier have the first choice of room.
void paintSessions(Canvas& canvas);
void paintWindowsAndNews(Canvas& canvas);
void paintPickedCandle(Canvas& canvas);
void paintGridAndAxes(Canvas& canvas);
void paintVolume(Canvas& canvas);
void paintZones(Canvas& canvas);
void paintStructureLevels(Canvas& canvas);
void paintSessionLevels(Canvas& canvas);
void paintSetups(Canvas& canvas);
void paintTradeBoxes(Canvas& canvas);
void paintOrders(Canvas& canvas);
void paintStudies(Canvas& canvas);
void paintCandles(Canvas& canvas);
void paintTradeMarks(Canvas& canvas);
void paintRefusals(Canvas& canvas);
void paintSetupLabels(Canvas& canvas);
void paintStructureLabels(Canvas& canvas);
void paintLevelNames(Canvas& canvas);
void paintSessionNames(Canvas& canvas);
void paintRulebookNames(Canvas& canvas);
void paintPhaseRibbon(Canvas& canvas);

// These follow the pointer, and are painted over a kept copy of the picture.
void paintCrosshair(Canvas& canvas, const Crosshair& crosshair);
/// With no bar pointed at, the last in view; if that is still forming, the studies' values are those of the one before.
void paintLegend(Canvas& canvas, std::optional<std::size_t> pointedAt);
void paintExplanation(Canvas& canvas, QPointF pointer, const QString& words);

/// What the legend says about a bar, for screen readers.
QString legendText(const Frame& frame, std::size_t bar);

} // namespace gb::charts
