#pragma once

#include "core/document/fields.h"
#include "core/playbook/codes.h"
#include "core/playbook/playbook.h"

namespace gb::playbook {

/// The work of turning one document into a playbook. After a mistake it goes on, so that all are reported at once.
struct Reading {
    Playbook& playbook;
    document::Findings& findings;
    expr::Vocabulary vocabulary;
    std::vector<std::string> phaseNames;

    /// An expression string or a JSON number. One with a mistake, or a null `node`, has an empty text and no value.
    Formula formula(const document::Node* node);
    Formula numberFormula(const document::Node* node);
    /// The number in `{"expr": …}` under `key`.
    std::optional<Formula> wrappedFormula(const document::Fields& parent, std::string_view key,
                                          document::Fields::Need need = document::Fields::Optional,
                                          document::Severity otherKeys = document::Severity::Warning);
    /// Gives `formula` the wanted type if it can: a plain number may stand for the text that spells it.
    bool fit(Formula& formula, expr::Type wanted);

    std::optional<Timeframe> timeframe(const document::Node* node);
    /// Also notes that the playbook needs it.
    std::optional<Timeframe> usedTimeframe(const document::Node* node);
    void noteUse(Timeframe timeframe, Span span);
    std::size_t phaseNamed(const document::Node& node);
};

/// The limits that expressions can read, by their whole names.
std::map<std::string, double, std::less<>> riskConstants(const engine::RiskLimits& risk);
/// The six comparisons in their order, then the two crossings in the order of < and >.
std::vector<std::string> operatorNames();

void readRisk(const document::Fields& root, Reading& reading);
void readIndicators(const document::Fields& root, Reading& reading);
void readVariables(const document::Fields& root, Reading& reading);
void readPhases(const document::Fields& root, Reading& reading);

Condition readCondition(const document::Node* node, Reading& reading);
std::optional<Action> readAction(const document::Node& node, Reading& reading);
ManagementRule readManagementRule(const document::Node& node, Reading& reading);

} // namespace gb::playbook
