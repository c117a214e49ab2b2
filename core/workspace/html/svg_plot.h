#pragma once

#include "core/workspace/html/markup.h"

#include <span>

namespace gb::workspace::html {

/// An inline SVG with columns along it and a value axis on its right. A `style` is a class of the page's style sheet.
class SvgPlot {
public:
    struct Layout {
        double width = 1'100;
        double height = 240;
        std::size_t columns = 1;
        double low = 0;
        double high = 1;
        int digits = 0;        ///< The most that the axis shows.
        std::string_view unit; ///< After each number on the axis.
    };
    struct Point {
        double column = 0; ///< Column n reaches from n − 0.5 to n + 0.5.
        double value = 0;
    };

    explicit SvgPlot(const Layout& layout);

    /// Labels the starts of years, months, days or hours, given each column's time.
    void labelTimes(std::span<const UtcSeconds> times);
    /// Under a column, unless it would touch the label before it.
    void label(double column, const std::string& text);
    void line(const std::vector<Point>& points, std::string_view style);
    void box(Point corner, Point opposite, std::string_view style, const std::string& tip = {});
    /// An arrowhead that points at `at`.
    void arrow(Point at, bool pointsUp, std::string_view style, const std::string& tip = {});
    void dot(Point at);

    /// `description` is for those who cannot see it.
    [[nodiscard]] Html finish(const std::string& description) const;

private:
    [[nodiscard]] double xOf(double column) const;
    [[nodiscard]] double yOf(double value) const;
    void shape(const std::string& path, std::string_view style, const std::string& tip = {});
    void addValueAxis();

    Layout layout_;
    double right_ = 0;
    double labelsEnd_ = 0;
    Html content_;
};

} // namespace gb::workspace::html
