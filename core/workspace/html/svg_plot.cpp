#include "core/workspace/html/svg_plot.h"

#include "core/base/strings.h"
#include "core/sim/distributions.h"

#include <fmt/core.h>

#include <cmath>

namespace gb::workspace::html {
namespace {

constexpr double top = 12;
constexpr double bottomRoom = 30;
constexpr double characterWidth = 6.8;

double widthOf(const std::string& text) {
    return characterWidth * static_cast<double>(characterCount(text));
}

/// The stretches of the calendar that a time axis can be labelled in, from the finest.
struct Period {
    std::int64_t hours = 0;
    int months = 0;

    [[nodiscard]] std::int64_t indexOf(UtcSeconds time) const {
        const CivilTime civil = toCivil(time);
        return months > 0 ? (civil.year * 12 + civil.month - 1) / months : floorDiv(time, hours * secondsPerHour);
    }
    [[nodiscard]] std::string nameOf(UtcSeconds time, UtcSeconds before) const {
        const CivilTime civil = toCivil(time);
        if (months > 0) {
            return months >= 12 ? std::to_string(civil.year)
                                : fmt::format("{} {}", sim::monthLabel(civil.month), civil.year);
        }
        return dayOf(time) == dayOf(before) ? fmt::format("{:02}:{:02}", civil.hour, civil.minute)
                                            : fmt::format("{} {}", civil.day, sim::monthLabel(civil.month));
    }
};

constexpr std::array periods{Period{1},   Period{3},    Period{6},    Period{12},   Period{24},    Period{48},
                             Period{168}, Period{0, 1}, Period{0, 3}, Period{0, 6}, Period{0, 12}, Period{0, 60}};

} // namespace

SvgPlot::SvgPlot(const Layout& layout) : layout_(layout) {
    layout_.high = std::max(layout.high, layout.low + std::pow(10, -layout.digits));
    addValueAxis();
}

double SvgPlot::xOf(double column) const {
    return right_ * (column + 0.5) / static_cast<double>(layout_.columns);
}

double SvgPlot::yOf(double value) const {
    const double share = std::clamp((layout_.high - value) / (layout_.high - layout_.low), 0.0, 1.0);
    return top + share * (layout_.height - top - bottomRoom);
}

void SvgPlot::addValueAxis() {
    const double least = std::max((layout_.high - layout_.low) * 24 / (layout_.height - top - bottomRoom),
                                  std::pow(10, -layout_.digits));
    const double power = std::pow(10, std::floor(std::log10(least) + 1e-9));
    const double ratio = least / power - 1e-9;
    const double step = power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
    const int decimals = std::max(static_cast<int>(std::ceil(-std::log10(step) - 1e-9)), 0);
    const double widest = std::max(widthOf(figureText(layout_.low, decimals, layout_.unit)),
                                   widthOf(figureText(layout_.high, decimals, layout_.unit)));
    // Wide plots stand under one another, so they get the same room.
    right_ = layout_.width - std::max(widest + 12, layout_.width / 15);
    const double first = std::ceil(layout_.low / step);
    for (int index = 0; index < 40 && (first + index) * step <= layout_.high; ++index) {
        const double value = (first + index) * step;
        shape(fmt::format("M0 {:.1f}H{:.1f}", yOf(value), right_), "grid");
        content_ += element(fmt::format("text x='{}' y='{:.1f}' text-anchor='end'", layout_.width - 1, yOf(value) + 4),
                            figureText(value, decimals, layout_.unit));
    }
}

void SvgPlot::labelTimes(std::span<const UtcSeconds> times) {
    const auto most = static_cast<std::size_t>(right_ / 70);
    for (const Period& period : periods) {
        std::vector<std::size_t> starts;
        for (std::size_t column = 1; column < times.size() && starts.size() <= most; ++column) {
            if (period.indexOf(times[column]) != period.indexOf(times[column - 1])) {
                starts.push_back(column);
            }
        }
        if (starts.size() <= most) {
            for (const std::size_t column : starts) {
                label(static_cast<double>(column), period.nameOf(times[column], times[column - 1]));
            }
            return;
        }
    }
}

void SvgPlot::label(double column, const std::string& text) {
    const double x = std::max(xOf(column), widthOf(text) / 2);
    if (x - widthOf(text) / 2 >= labelsEnd_) {
        labelsEnd_ = x + widthOf(text) / 2 + 6;
        content_ += element(fmt::format("text x='{:.1f}' y='{}' text-anchor='middle'", x, layout_.height - 6), text);
    }
}

void SvgPlot::shape(const std::string& path, std::string_view style, const std::string& tip) {
    content_ +=
        element(fmt::format("path class='{}' d='{}'", style, path), tip.empty() ? Html() : element("title", tip));
}

void SvgPlot::line(const std::vector<Point>& points, std::string_view style) {
    std::string path;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const double value = points[index].value;
        const bool midFlat = index > 0 && index + 1 < points.size() && points[index - 1].value == value &&
                             points[index + 1].value == value;
        if (!midFlat) {
            path += fmt::format("{}{:.1f} {:.1f}", index == 0 ? 'M' : '\n', xOf(points[index].column), yOf(value));
        }
    }
    shape(path, style);
}

void SvgPlot::box(Point corner, Point opposite, std::string_view style, const std::string& tip) {
    const double y = std::min(yOf(corner.value), yOf(opposite.value));
    const double height = std::max(std::abs(yOf(corner.value) - yOf(opposite.value)), 1.0);
    shape(fmt::format("M{0:.1f} {1:.1f}H{2:.1f}v{3:.1f}H{0:.1f}z", xOf(corner.column), y, xOf(opposite.column), height),
          style, tip);
}

void SvgPlot::arrow(Point at, bool pointsUp, std::string_view style, const std::string& tip) {
    shape(fmt::format("M{:.1f} {:.1f}l4.5 {}h-9z", xOf(at.column), yOf(at.value), pointsUp ? 8 : -8), style, tip);
}

void SvgPlot::dot(Point at) {
    content_ += element(fmt::format("circle cx='{:.1f}' cy='{:.1f}' r='4'", xOf(at.column), yOf(at.value)), {});
}

Html SvgPlot::finish(const std::string& description) const {
    return element(fmt::format("svg viewBox='0 0 {} {}' role='img'", layout_.width, layout_.height),
                   element("title", description) + content_);
}

} // namespace gb::workspace::html
