#include "core/rulebook/changes.h"

#include "core/base/strings.h"
#include "core/rulebook/keys.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace gb::rulebook {
namespace {

void addChangedKeys(const Key& before, const Key& after, const std::string& path, std::vector<std::string>& changes) {
    if (before.as<holds::Section>() == nullptr) {
        if (before.spelt() != after.spelt()) {
            changes.push_back(fmt::format("{}: {} → {}", path, printable(before.spelt()), printable(after.spelt())));
        }
        return;
    }
    for (std::size_t index = 0; const Key& member : before.members) {
        addChangedKeys(member, after.members[index++],
                       fmt::format("{}{}{}", path, path.empty() ? "" : ".", member.name), changes);
    }
}

bool liesWithin(Hours inner, Hours outer) {
    return std::ranges::all_of(std::views::iota(0, 24 * 60),
                               [&](int minute) { return !inner.contains(minute) || outer.contains(minute); });
}

/// Takes over each of `next`'s keys that opens a time for trading.
void widenHours(Environment& environment, const Environment& next) {
    if (KillZones& zones = environment.killZones; zones.enabled) {
        zones.enabled = next.killZones.enabled;
        for (std::size_t zone = 0; zone < zones.hours.size(); ++zone) {
            const Hours hours = next.killZones.hours[zone];
            if (next.killZones.allowed[zone]) {
                zones.allowed[zone] = true;
                zones.hours[zone] = liesWithin(hours, zones.hours[zone]) ? zones.hours[zone] : hours;
            }
        }
    }
    SilverBulletWindows& bullet = environment.silverBullet;
    const auto isNew = [&](const Window& window) {
        return !bullet.enabled || std::ranges::none_of(bullet.windows, [&](const Window& old) {
            return old.timezone == window.timezone && liesWithin(window.hours, old.hours);
        });
    };
    if (next.silverBullet.enabled && std::ranges::any_of(next.silverBullet.windows, isNew)) {
        bullet = next.silverBullet;
    }
}

} // namespace

std::vector<std::string> changesBetween(Rules before, Rules after) {
    std::vector<std::string> changes;
    addChangedKeys(keysOf(before), keysOf(after), {}, changes);
    return changes;
}

std::vector<std::string> loosenings(const Rules& before, const Rules& after) {
    Rules loosest = before;
    RiskRules& risk = loosest.risk;
    risk.minRewardToRisk = std::min(risk.minRewardToRisk, after.risk.minRewardToRisk);
    risk.maxRewardToRisk = std::max(risk.maxRewardToRisk, after.risk.maxRewardToRisk);
    risk.riskPerTrade = std::max(risk.riskPerTrade, after.risk.riskPerTrade);
    risk.maxDailyLoss = std::max(risk.maxDailyLoss, after.risk.maxDailyLoss);
    risk.maxOpenPositions = std::max(risk.maxOpenPositions, after.risk.maxOpenPositions);
    if (NewsFilter& news = loosest.environment.news; news.enabled) {
        const NewsFilter& next = after.environment.news;
        news.enabled = next.enabled;
        news.bufferMinutes = std::min(news.bufferMinutes, next.bufferMinutes);
        std::ranges::transform(news.impactLevels, next.impactLevels, news.impactLevels.begin(), std::logical_and());
    }
    for (const Model model : allModels) {
        loosest.models.of(model).enabled |= after.models.of(model).enabled;
    }
    widenHours(loosest.environment, after.environment);
    return changesBetween(before, loosest);
}

} // namespace gb::rulebook
