#pragma once

#include "ui/runs/run_choice.h"
#include "ui/theme/theme.h"

#include <QSize>

namespace gb::window {

/// What the command line asks of the window.
struct Arguments {
    std::optional<ui::RunChoice> run; ///< Nothing when no file or setting is given: the last run is then repeated.
    QString workspace;
    QString screenshot;
    QString view;
    std::optional<ui::Theme> theme;
    std::optional<QSize> size;
    QString answer; ///< The help or the version, to be printed in place of opening the window.
};

/// Needs an application object, but no display. The problem is one of usage.
Result<Arguments> readArguments(const QStringList& words);

} // namespace gb::window
