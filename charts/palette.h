#pragma once

#include <QColor>

#include <array>
#include <cstddef>

namespace gb::charts {

/// Every colour of the program, by what it means. A theme fills it; widgets and charts share it.
struct Palette {
    QColor background;
    QColor panel;
    QColor raised;
    QColor line;
    QColor text;
    QColor dim;
    QColor accent;
    QColor up;
    QColor down;
    QColor warning;
    QColor violet;
    QColor cyan;
    QColor pink;

    [[nodiscard]] QColor upOrDown(bool isUp) const { return isUp ? up : down; }

    /// For things that need only be told apart. It leaves out the colours of gain and loss.
    [[nodiscard]] QColor series(std::size_t index) const {
        const std::array colors{warning, violet, accent, pink, cyan};
        return colors[index % colors.size()];
    }
};

inline QColor faded(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

/// The opaque colour that `share` of `tint` makes over `base`.
inline QColor blended(const QColor& base, const QColor& tint, float share) {
    const auto mix = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(base.redF(), tint.redF()), mix(base.greenF(), tint.greenF()),
                            mix(base.blueF(), tint.blueF()));
}

} // namespace gb::charts
