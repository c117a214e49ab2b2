#pragma once

#include "charts/canvas.h"
#include "core/workspace/stored/drawings.h"

/// Where drawings are on a chart, and what they look like.
namespace gb::ui {

using workspace::Drawing;

/// The candle and the price under a pixel. Beyond the candles, time goes on in steps of the timeframe.
/// With `snap`, the price is the nearest of that candle's open, high, low and close.
Drawing::Point anchorAt(const charts::Frame& frame, QPointF pixel, bool snap = false);
/// The middle of the candle that holds its time.
QPointF pixelOf(const charts::Frame& frame, const Drawing::Point& anchor);
/// By as many candles and ticks as lie between the two.
Drawing moved(const charts::Frame& frame, Drawing drawing, const Drawing::Point& from, const Drawing::Point& to);

/// Which time and which price of a drawing a handle sets.
struct Handle {
    Drawing::Point Drawing::* time = &Drawing::to;
    Drawing::Point Drawing::* price = &Drawing::to;
};

std::optional<Handle> handleAt(const charts::Frame& frame, const Drawing& drawing, QPointF pixel);
/// Only lines count, so that the candles inside a shape can still be clicked; but all of a selected rectangle does.
bool touches(const charts::Frame& frame, const Drawing& drawing, QPointF pixel, bool selected);

void paintDrawing(charts::Canvas& canvas, const Drawing& drawing, bool selected);

} // namespace gb::ui
