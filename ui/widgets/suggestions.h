#pragma once

#include <QStringList>

class QLineEdit;

/// Lists that open under a field as it is typed in. The click that closes one also reaches what it was aimed at.
namespace gb::ui {

/// In place of those that it offered before.
void suggestWords(QLineEdit* field, const QStringList& words);
/// The usual clocks of servers and of the firms that fund accounts.
void suggestZones(QLineEdit* field);

} // namespace gb::ui
