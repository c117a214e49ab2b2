#pragma once

#include "core/playbook/assist/hints.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QApplication>

#include <array>

/// How code looks, in the source and in the inspector's fields alike.
namespace gb::ui {

namespace assist = playbook::assist;

inline QFont codeFont() {
    QFont font = fixedWidthFont();
    if (const double points = QApplication::font().pointSizeF(); points > 0) {
        font.setPointSizeF(points);
    }
    return font;
}

inline QColor colorOf(assist::Ink ink) {
    const charts::Palette& palette = colors();
    const std::array byInk{palette.dim,    palette.accent, palette.up,  palette.warning,
                           palette.violet, palette.cyan,   palette.text};
    return byInk[static_cast<std::size_t>(ink)];
}

} // namespace gb::ui
