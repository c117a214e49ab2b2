#pragma once

#include "ui/theme/theme.h"

#include <QStringList>

#include <optional>

/// Numbers as the window writes them: grouped, with a true minus sign, and a dash for one that does not exist.
namespace gb::ui {

QString numberText(std::optional<double> number, int decimals);
/// With its sign even when positive, so that gain and loss differ by more than colour.
QString signedText(std::optional<double> number, int decimals);
QString countText(std::int64_t count);
QString percentText(std::optional<double> percent, int decimals = 1);
/// For a share from 0 to 1.
QString shareText(std::optional<double> share, int decimals = 1);
Tone toneOf(std::optional<double> gain);
/// The parts that are not empty, with a dot between them.
QString dotted(QStringList parts);

} // namespace gb::ui
