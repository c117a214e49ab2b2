#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json.h"
#include "core/playbook/lint/checks.h"

namespace gb::playbook {

void checkUse(const Playbook& playbook, document::Findings& findings) {
    // An expression with an error was not compiled, so what it meant to read is known only from its text and its fix.
    const auto mayBeMeant = [&](const std::string& name) {
        return findings.suggests(name) || findings.suggests(document::jsonString(name)) ||
               std::ranges::any_of(playbook.brokenExpressions,
                                   [&](const std::string& text) { return text.find(name) != std::string::npos; });
    };
    std::vector<bool> read(playbook.indicators.size());
    for (const expr::ColumnSource& source : playbook.tables.columns) {
        if (source.indicator) {
            read[*source.indicator] = true;
        }
    }
    for (std::size_t index = 0; index < read.size(); ++index) {
        if (const Indicator& indicator = playbook.indicators[index];
            !read[index] && indicator.spec != nullptr && !mayBeMeant(indicator.id)) {
            findings.warn(codes::unusedIndicator, indicator.span,
                          Text::tr("No expression reads the indicator {0}.", inQuotes(indicator.id)),
                          Text::tr("Use it, or remove it."));
        }
    }
    std::vector<bool> set(playbook.variables.size());
    forEachAction<actions::SetVariable>(playbook, [&](const auto& action) { set[action.variable] = true; });
    // The first two are set by every open_trade.
    for (std::size_t index = initialTargetVariable + 1; index < set.size(); ++index) {
        if (const Variable& variable = playbook.variables[index];
            !variable.isRead && !set[index] && !mayBeMeant(variable.name)) {
            findings.warn(codes::unusedVariable, *variable.declaredAt,
                          Text::tr("Nothing sets or reads the variable {0}.", inQuotes(variable.name)),
                          Text::tr("Use it, or remove it."));
        }
    }
}

} // namespace gb::playbook
