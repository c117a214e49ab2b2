#pragma once

#include "core/workspace/backtest.h"

/// A report's figures and sentences as plain text, for the window and the HTML page alike.
namespace gb::workspace {

enum class ReportTone : std::uint8_t { Plain, Dim, Gain, Loss, Warning };

struct ReportCell {
    std::string text;
    ReportTone tone = ReportTone::Plain;
};

/// It has either rows or sentences.
struct ReportSection {
    std::string title;
    ReportTone tone = ReportTone::Plain;
    std::vector<std::string> columns; ///< Empty when each row is a name and its value.
    std::vector<std::vector<ReportCell>> rows;
    std::vector<std::string> sentences;
};

/// All but the notices, the trades and the plots; none is empty.
std::vector<ReportSection> reportSections(const Backtest& backtest);

/// Grouped, with a true minus sign, and a dash for a number that does not exist.
std::string figureText(std::optional<double> number, int decimals, std::string_view unit = {});
/// With its sign even when positive, so that gain and loss differ by more than colour.
ReportCell gainCell(std::optional<double> number, int decimals = 2, std::string_view unit = {});
/// For a share from 0 to 1.
std::string percentOfShare(std::optional<double> share, int decimals);

} // namespace gb::workspace
