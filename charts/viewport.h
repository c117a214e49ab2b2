#pragma once

#include <cstddef>

namespace gb::charts {

/// Which stretch of the bars is in view. It cannot be moved so far that none is.
class Viewport {
public:
    static constexpr double usualBarWidth = 8;

    void setBarCount(std::size_t count);
    /// Like `setBarCount`, and brings the last bar into view by moving as little as it can.
    void followTo(std::size_t count);
    [[nodiscard]] bool showsLastBar() const { return right() > barCount_ - 1; }
    /// Keeps the right edge where it is.
    void setWidth(double pixels);

    [[nodiscard]] double barWidth() const { return barWidth_; }
    [[nodiscard]] double left() const { return left_; }
    [[nodiscard]] double right() const { return positionAt(width_); }
    [[nodiscard]] double xOf(double position) const { return (position - left_) * barWidth_; }
    [[nodiscard]] double positionAt(double x) const { return left_ + x / barWidth_; }

    /// Positive pixels bring later bars into view.
    void pan(double pixels);
    /// What is at `x` stays there.
    void zoom(double factor, double x);
    void centreOn(double position, double barWidth);
    void showStart();
    void showEnd();

private:
    void setBarWidth(double pixels);
    void moveTo(double left);

    double barCount_ = 1;
    double width_ = 800;
    double barWidth_ = usualBarWidth;
    double left_ = 0;
};

} // namespace gb::charts
