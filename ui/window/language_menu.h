#pragma once

#include <QStringList>

class QMenu;
class QWidget;

namespace gb::ui {

class Preferences;

/// The language that was chosen, then the system's.
QStringList wishedLanguages(const Preferences& preferences);

/// A choice takes effect at the next start, since a desk that is trading must not be rebuilt.
QMenu* makeLanguageMenu(QWidget& window, Preferences& preferences, const std::function<void(const QString&)>& tell);

} // namespace gb::ui
