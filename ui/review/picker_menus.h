#pragma once

#include "ui/shell/preferences.h"
#include "ui/widgets/controls.h"

#include <QFileInfo>
#include <QMenu>

/// What the menus that choose a run's files share.
namespace gb::ui {

inline void addHeading(QMenu* menu, const QString& title) {
    menu->addSeparator();
    menu->addAction(title)->setEnabled(false);
}

inline void noteRecent(Preferences& preferences, const QString& key, const std::string& path) {
    constexpr qsizetype mostRecent = 8;
    QStringList recent = preferences.value(key).toStringList();
    recent.prepend(QFileInfo(toQt(path)).absoluteFilePath());
    recent.removeDuplicates();
    preferences.setValue(key, recent.mid(0, mostRecent));
}

} // namespace gb::ui
