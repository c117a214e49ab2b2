#pragma once

#include "core/journal/analytics.h"

/// The journal in a trader's words and the user's language, for the window and the command line alike.
namespace gb::journal {

/// For a group's name, or the name of an outcome, a volatility, a trend or a management action.
std::string labelOf(std::string_view name);
std::string labelOf(Source source);

/// A value of an indicator or a rule, with the digits that matter; a dash for none.
std::string valueText(double value);

/// What changes the meaning of the figures: mixed currencies, overlapping runs, synthetic prices.
std::vector<std::string> noticesFor(const Analytics& analytics);

/// Rows of a name and a tally, for a table.
using Rows = std::vector<Group>;
struct Section {
    std::string title;
    Rows rows;
};

/// By exit reason, direction, session, volatility and trend.
std::vector<Section> breakdownsOf(const Analytics& analytics);
/// The trades on which each rule acted.
Section managementOf(const Analytics& analytics);
/// Which playbook, symbol, phase and direction the rule belongs to.
std::string setupTitle(const ConditionFigures& figures);
/// True and false, or narrowly and widely: whichever ways its trades can be parted.
Rows rowsOf(const ConditionFigures& figures);
/// Whether those differences are to be believed.
std::string verdictOn(const ConditionFigures& figures);
/// Each a name and a value.
std::vector<std::pair<std::string, std::string>> excursionLines(const ExcursionFigures& figures);

} // namespace gb::journal
