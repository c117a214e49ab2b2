#include "charts/viewport.h"

#include <algorithm>

namespace gb::charts {
namespace {
constexpr double widestBar = 64;
constexpr double endMarginPixels = 40;
} // namespace

void Viewport::setBarCount(std::size_t count) {
    barCount_ = static_cast<double>(count);
    setBarWidth(barWidth_);
    moveTo(left_);
}

void Viewport::followTo(std::size_t count) {
    const double before = left_;
    setBarCount(count);
    if (left_ < before || xOf(barCount_) > width_ - endMarginPixels) {
        moveTo(barCount_ - (width_ - endMarginPixels) / barWidth_);
    }
}

void Viewport::setWidth(double pixels) {
    const double rightEdge = right();
    width_ = std::max(pixels, 1.0);
    setBarWidth(barWidth_);
    moveTo(rightEdge - width_ / barWidth_);
}

void Viewport::pan(double pixels) {
    moveTo(left_ + pixels / barWidth_);
}

void Viewport::zoom(double factor, double x) {
    const double anchor = positionAt(x);
    const double wanted = barWidth_ * factor;
    setBarWidth(wanted);
    if (barWidth_ > wanted && factor < 1) {
        centreOn(barCount_ / 2, barWidth_); // Zoomed out as far as it goes, so show everything.
    } else {
        moveTo(anchor - x / barWidth_);
    }
}

void Viewport::centreOn(double position, double barWidth) {
    setBarWidth(barWidth);
    const double margin = endMarginPixels / barWidth_;
    const double inView = width_ / barWidth_;
    const double latest = barCount_ + margin - inView;
    moveTo(latest < -margin ? (barCount_ - inView) / 2 : std::clamp(position - inView / 2, -margin, latest));
}

void Viewport::showStart() {
    centreOn(0, barWidth_);
}

void Viewport::showEnd() {
    centreOn(barCount_, barWidth_);
}

void Viewport::setBarWidth(double pixels) {
    barWidth_ = std::clamp(pixels, std::min(usualBarWidth, 0.95 * width_ / barCount_), widestBar);
}

void Viewport::moveTo(double left) {
    const double inView = width_ / barWidth_;
    const double kept = std::min(barCount_, inView / 5);
    left_ = std::clamp(left, kept - inView, barCount_ - kept);
}

} // namespace gb::charts
