#pragma once

#include "ui/design/inspector/lists.h"

/// Each fills a form for the value that it is given.
namespace gb::ui {

void fillPlaybook(const Section& playbook);
void fillIndicators(const Section& list);
void fillIndicator(const Section& indicator);
void fillVariables(const Section& list);
void fillVariable(const Section& variable);
void fillRisk(const Section& risk);

void fillPhases(const Section& list);
void fillPhase(const Section& phase);
void fillTransition(const Section& transition);
void fillManagementRule(const Section& rule);
void fillHoldRule(const Section& rule);

/// What the latest backtest says of a part, at the right end of a line; empty while it is not measured.
QLabel* makeTally(const Section& part, QString (*describe)(const workspace::Measure&));
void addCondition(const Section& condition);
void addActions(const Section& list);
void addManagementAction(const Section& rule);

/// The label of an action's or a management rule's kind, with its direction if it opens a trade.
QString describeAction(const Section& action);
/// That of the phase which holds the value, if one does.
std::string usualTimeframe(const Section& within);

} // namespace gb::ui
