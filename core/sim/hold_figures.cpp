#include "core/sim/hold_figures.h"

#include "core/sim/metrics.h"

namespace gb::sim {

namespace events = engine::events;

std::optional<double> HoldCounts::bindingPercent() const {
    return ratio(100 * static_cast<double>(blocked), exitAttempts);
}

std::optional<double> HoldCounts::truePercent() const {
    return ratio(100 * static_cast<double>(trueEvaluations), evaluations);
}

HoldRecorder::HoldRecorder(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        figures_.rules.push_back({name});
    }
}

void HoldRecorder::record(const engine::Event& event) {
    if (const auto* checked = std::get_if<events::HoldChecked>(&event.what)) {
        count(event, *checked);
    } else if (const auto* attempt = std::get_if<events::ExitAttempted>(&event.what)) {
        count(event, *attempt);
    }
}

void HoldRecorder::count(const engine::Event& event, const events::HoldChecked& checked) {
    const bool isNew =
        std::exchange(evaluation_, {event.tick, event.instance}) != std::pair(event.tick, event.instance);
    if (isNew) {
        checkedNames_.clear();
        anyTrue_ = false;
    }
    for (HoldCounts* counts : {&figures_.total, &figures_.days[checked.day].counts}) {
        counts->evaluations += isNew ? 1 : 0;
        counts->trueEvaluations += checked.holds && !anyTrue_ ? 1 : 0;
    }
    anyTrue_ = anyTrue_ || checked.holds;
    checkedNames_.push_back(checked.name);
    HoldCounts& rule = figures_.rules[checked.name].counts;
    ++rule.evaluations;
    rule.trueEvaluations += checked.holds ? 1 : 0;
}

void HoldRecorder::count(const engine::Event& event, const events::ExitAttempted& attempt) {
    const auto add = [&](HoldCounts& counts, bool charged) {
        ++counts.exitAttempts;
        if (charged) {
            ++counts.blocked;
            counts.longestStreak = std::max<std::int64_t>(counts.longestStreak, attempt.streak);
            counts.warnings += attempt.warned ? 1 : 0;
            counts.expiries += attempt.expired ? 1 : 0;
        }
    };
    add(figures_.total, attempt.blockedBy.has_value());
    if (!figures_.rules.empty()) {
        add(figures_.days[attempt.day].counts, attempt.blockedBy.has_value());
    }
    if (evaluation_ == std::pair(event.tick, event.instance)) {
        for (const std::size_t name : checkedNames_) {
            add(figures_.rules[name].counts, attempt.blockedBy == name);
        }
    }
}

} // namespace gb::sim
