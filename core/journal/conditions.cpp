#include "core/journal/conditions.h"

#include <map>

namespace gb::journal {
namespace {

using Pass = std::pair<double, const Entry*>;

/// Trades with the same margin stay on one side.
void split(ConditionFigures& figures, std::vector<Pass>& passes) {
    std::ranges::stable_sort(passes, {}, &Pass::first);
    const auto unevenness = [&](std::ptrdiff_t cut) { return std::abs(2 * cut - std::ssize(passes)); };
    std::ptrdiff_t best = 0;
    for (std::ptrdiff_t cut = 1; cut < std::ssize(passes); ++cut) {
        if (unevenness(cut) < unevenness(best) && above(passes[cut].first, passes[cut - 1].first)) {
            best = cut;
        }
    }
    if (best == 0) {
        return;
    }
    figures.margin = passes[best - 1].first;
    for (std::ptrdiff_t index = 0; index < std::ssize(passes); ++index) {
        (index < best ? figures.narrow : figures.wide).add(*passes[index].second);
    }
}

class Groups {
public:
    /// For each of the entry's rules, an index into `figures`; nothing for a rule that it repeats.
    const std::vector<std::optional<std::size_t>>& of(const Entry& entry) {
        const Setup& setup = *entry.setup;
        auto& groups = bySetup_[{&setup, entry.side}];
        while (groups.size() < setup.rules.size()) {
            const Rule& rule = setup.rules[groups.size()];
            const auto [found, isNew] = byRule_.try_emplace(
                {setup.playbookId, setup.symbol, setup.phase, entry.side, rule.text()}, figures.size());
            if (isNew) {
                figures.push_back({entry.setup, entry.side, rule});
                passes.emplace_back();
            }
            const bool repeated = std::ranges::find(groups, std::optional(found->second)) != groups.end();
            groups.push_back(repeated ? std::nullopt : std::optional(found->second));
        }
        return groups;
    }

    std::vector<ConditionFigures> figures;
    std::vector<std::vector<Pass>> passes;

private:
    std::map<std::pair<const Setup*, engine::Side>, std::vector<std::optional<std::size_t>>> bySetup_;
    std::map<std::tuple<std::string, std::string, std::string, engine::Side, std::string>, std::size_t> byRule_;
};

} // namespace

std::vector<ConditionFigures> analyseConditions(const Selection& closed) {
    Groups groups;
    for (const Entry* entry : closed) {
        for (std::size_t rule = 0; const auto group : groups.of(*entry)) {
            const Check& check = entry->checks[rule++];
            if (!group) {
                continue;
            }
            (check.passed ? groups.figures[*group].passed : groups.figures[*group].failed).add(*entry);
            if (const double margin = std::abs(check.left - check.right); check.passed && hasValue(margin)) {
                groups.passes[*group].emplace_back(margin, entry);
            }
        }
    }
    for (std::size_t group = 0; group < groups.figures.size(); ++group) {
        split(groups.figures[group], groups.passes[group]);
    }
    return std::move(groups.figures);
}

} // namespace gb::journal
