#include "core/sim/models.h"

#include "core/base/strings.h"
#include "core/rulebook/load.h"

namespace gb::sim {

std::string standInId(const std::string& file) {
    std::string stem(fileNameIn(file));
    stem.resize(std::min(stem.size(), stem.rfind('.')));
    return stem.empty() ? "rulebook" : stem;
}

std::shared_ptr<const playbook::Playbook> standInFor(const rulebook::Rulebook& rules) {
    const std::string title = rulebook::titleOf(rules);
    constexpr int unlimited = std::numeric_limits<int>::max();
    playbook::Playbook standIn{.document = rules.document, .file = rules.file, .id = standInId(rules.file)};
    standIn.name = title.empty() ? standIn.id : title;
    standIn.initialPhase = 0;
    standIn.risk = {
        .maxLot = unlimited, .maxDailyTrades = unlimited, .maxDrawdownPercent = 100, .maxOpenPositions = unlimited};
    for (const rulebook::Model model : rulebook::allModels) {
        standIn.phases.push_back({.name = std::string(nameOf(model))});
        standIn.phases.back().evaluateOn.add(rules.entryTimeframe);
    }
    for (const Timeframe timeframe : {rules.entryTimeframe, rules.bias.timeframe}) {
        standIn.timeframeUses[indexOf(timeframe)] = playbook::Span{};
    }
    return std::make_shared<const playbook::Playbook>(std::move(standIn));
}

playbook::Memento seatOf(rulebook::Model model) {
    return {.place = {.phase = std::string(nameOf(model))}};
}

std::optional<rulebook::Model> modelNamed(std::string_view phase) {
    const auto* found = std::ranges::find_if(rulebook::allModels, [&](auto model) { return nameOf(model) == phase; });
    return found == rulebook::allModels.end() ? std::nullopt : std::optional(*found);
}

} // namespace gb::sim
