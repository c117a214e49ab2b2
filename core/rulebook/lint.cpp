#include "core/rulebook/lint.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/pointer.h"
#include "core/rulebook/load.h"

#include <algorithm>

namespace gb::rulebook {
namespace {

using document::Findings;
using document::Node;

/// The key of the first of these that the file has, else the nearest section of the last.
document::Span placeOf(const Node& root, std::initializer_list<std::string_view> pointers) {
    const auto* written =
        std::ranges::find_if(pointers, [&](std::string_view each) { return document::findNode(root, each); });
    const std::string_view pointer = written != pointers.end() ? *written : *std::prev(pointers.end());
    return document::findNode(root, document::nearestPointer(root, pointer))->anchor();
}

void lintRisk(const RiskRules& risk, const Node& root, Findings& findings) {
    if (risk.minRewardToRisk > risk.maxRewardToRisk) {
        findings.error(document::codes::badValue, placeOf(root, {"/risk/min_rr", "/risk/max_rr"}),
                       Text::tr("min_rr is {0} and max_rr only {1}, so no entry could pass.", risk.minRewardToRisk,
                                risk.maxRewardToRisk),
                       Text::tr("Lower min_rr, or raise max_rr."));
    }
    if (risk.riskPerTrade > risk.maxDailyLoss) {
        findings.warn(codes::highRisk, placeOf(root, {"/risk/risk_per_trade", "/risk/max_daily_loss"}),
                      Text::tr("One trade risks {0:g}%, which is more than the {1:g}% that a day may lose.",
                               100 * risk.riskPerTrade, 100 * risk.maxDailyLoss),
                      Text::tr("Both are shares: 0.01 is 1%."));
    } else if (risk.riskPerTrade > 0.05) {
        findings.warn(codes::highRisk, placeOf(root, {"/risk/risk_per_trade"}),
                      Text::tr("One trade risks {0:g}% of the balance.", 100 * risk.riskPerTrade),
                      Text::tr("It is a share: 0.01 is 1%."));
    }
}

void lintHours(const Rules& rules, const Node& root, Findings& findings) {
    const Environment& environment = rules.environment;
    const bool hasWindows = environment.silverBullet.enabled && !environment.silverBullet.windows.empty();
    if (environment.killZones.enabled && std::ranges::count(environment.killZones.allowed, true) == 0 && !hasWindows) {
        findings.warn(codes::neverGo, placeOf(root, {"/environment/killzones/allowed"}),
                      Text::tr("No kill zone is allowed and there is no window, so every entry is refused."),
                      Text::tr("Allow a kill zone, or turn the kill zones off to trade at any hour."));
    }
    const Node* asked = document::findNode(root, "/entry_models/silverbullet/enabled");
    if (asked != nullptr && rules.models.of(Model::SilverBullet).enabled && !hasWindows) {
        findings.warn(codes::idleModel, asked->anchor(),
                      Text::tr("SILVERBULLET trades only in a window, and there is none."),
                      Text::tr("Turn on environment.silverbullet, and give it a window."));
    }
}

void lintPriorities(const EntryModels& models, const Node& root, Findings& findings) {
    const auto pointerOf = [](Model model) { return "/entry_models/" + lowered(nameOf(model)) + "/priority"; };
    for (const Model later : allModels) {
        const auto* first = std::ranges::find_if(allModels, [&](Model each) {
            return models.of(each).enabled && models.of(each).priority == models.of(later).priority;
        });
        if (models.of(later).enabled && *first != later) {
            findings.warn(
                codes::samePriority, placeOf(root, {pointerOf(later), pointerOf(*first)}),
                Text::tr("{0} and {1} have the same priority, so {0} is tried first.", nameOf(*first), nameOf(later)),
                Text::tr("Give each its own."));
        }
    }
}

} // namespace

void lint(const Rules& rules, const Node& root, Findings& findings) {
    lintRisk(rules.risk, root, findings);
    lintHours(rules, root, findings);
    lintPriorities(rules.models, root, findings);
}

} // namespace gb::rulebook
