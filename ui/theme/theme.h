#pragma once

#include "charts/palette.h"

#include <QIcon>

namespace gb::ui {

enum class Theme { Dark, Light };

/// What a piece of text means, which decides its colour. The words must say it too.
enum class Tone { Plain, Dim, Accent, Up, Down, Warning };

const charts::Palette& paletteOf(Theme theme);

/// Restyles the whole application.
void applyTheme(Theme theme);

/// While it lives, `applyTheme` keeps its style sheet back. Under a sheet, Qt restyles a widget and all its children
/// each time that it gets a parent, which is a quarter of the time to start. Make it before the first theme is applied.
class DeferredStyleSheet {
public:
    DeferredStyleSheet();
    DeferredStyleSheet(const DeferredStyleSheet&) = delete;
    DeferredStyleSheet& operator=(const DeferredStyleSheet&) = delete;
    ~DeferredStyleSheet();
};

/// These two are of the theme that was applied last.
const charts::Palette& colors();
QColor colorOf(Tone tone);

/// One of `resources/icons`, drawn at any size in the colour that the theme has at that moment.
QIcon themedIcon(const QString& name, Tone tone = Tone::Plain);

} // namespace gb::ui
