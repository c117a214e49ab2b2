#include "core/research/census.h"

#include "core/base/strings.h"
#include "core/research/verdicts.h"

#include <fmt/core.h>

namespace gb::research {
namespace {

namespace events = engine::events;
using playbook::Term;

class CensusRecorder final : public engine::Recorder {
public:
    CensusRecorder(const playbook::Playbook& playbook, std::size_t instances, std::size_t symbols)
        : playbook_(playbook),
          symbols_(symbols),
          conditions_(playbook.conditionCount),
          latest_(playbook.rules.size()),
          positions_(instances),
          phases_(instances, playbook.initialPhase) {
        census_.rules.resize(playbook.rules.size());
        census_.conditions.resize(playbook.conditionCount);
        census_.stopsWidened.resize(playbook.conditionCount);
        census_.phasesVisited.resize(playbook.phases.size());
        census_.phasesVisited[playbook.initialPhase] = true;
        playbook.forEachCondition([&](const playbook::Phase&, const playbook::Condition& condition) {
            conditions_[condition.id] = &condition;
        });
    }

    [[nodiscard]] engine::Topics topics() const override { return {.changes = true, .rules = true}; }

    void record(const engine::Event& event) override {
        if (event.instance) {
            std::visit([&](const auto& what) { count(*event.instance, what); }, event.what);
        }
    }

    Census take() { return std::move(census_); }

private:
    template <typename Other>
    void count(std::size_t /*instance*/, const Other& /*event*/) {}

    void count(std::size_t /*instance*/, const events::RuleChecked& checked) {
        latest_[checked.rule] = checked;
        Census::RuleCounts& counts = census_.rules[checked.rule];
        ++counts.evaluations;
        counts.passed += checked.passed ? 1 : 0;
        if (!checked.lacking.empty()) {
            ++counts.withoutValue;
            counts.lacking = checked.lacking;
        }
    }

    void count(std::size_t /*instance*/, const events::ConditionChecked& checked) {
        ++census_.conditions[checked.condition].evaluations;
        census_.conditions[checked.condition].passed += checked.passed ? 1 : 0;
        creditDeciders(*conditions_[checked.condition], checked.passed);
    }

    void count(std::size_t instance, const events::PhaseChanged& moved) {
        census_.phasesVisited[moved.to] = true;
        phases_[instance] = moved.to;
    }

    void count(std::size_t /*instance*/, const events::TransitionVoid& voided) {
        if (!voided.lacking.empty()) {
            Census::ConditionCounts& counts =
                census_.conditions[playbook_.phases[voided.phase].transitions[voided.transition].condition.id];
            ++counts.voidedByNoValue;
            counts.lacking = voided.lacking;
        }
    }

    void count(std::size_t instance, const events::EntryRefused& refused) {
        auto& refusals = census_.refusals;
        const auto known =
            std::ranges::find(refusals, refused.refusal.code, [](const auto& each) { return each.first.code; });
        ++(known == refusals.end() ? refusals.emplace_back(Census::RefusalCounts{refused.refusal, instance % symbols_})
                                   : *known)
              .count;
    }

    void count(std::size_t instance, const events::PositionOpened& opened) { positions_[instance] = opened.order; }

    void count(std::size_t instance, const events::LevelsChanged& changed) {
        engine::Order& position = positions_[instance];
        const auto before = std::exchange(position.levels, changed.levels).stop;
        const auto& rules = playbook_.phases[phases_[instance]].management;
        const auto rule = std::ranges::find(rules, changed.rule, &playbook::ManagementRule::name);
        if (before && changed.levels.stop && signOf(position.side) * (*changed.levels.stop - *before) < 0 &&
            rule != rules.end()) {
            ++census_.stopsWidened[rule->when.id];
        }
    }

    [[nodiscard]] bool held(const Term& term) const {
        return termHolds(term, [this](std::size_t rule) { return latest_[rule].passed; });
    }

    /// Finds the rules whose verdict alone, if turned, would have turned that of `term`.
    void creditDeciders(const Term& term, bool verdict) {
        if (term.kind == Term::Kind::Rule) {
            Census::RuleCounts& counts = census_.rules[term.rule];
            counts.soleBlocker += verdict ? 0 : 1;
            if (verdict && !latest_[term.rule].absent.empty()) {
                ++counts.passedOnAbsent;
                counts.absent = latest_[term.rule].absent;
            }
            return;
        }
        const auto agrees = [&](const Term& each) { return held(each) == verdict; };
        const bool oneIsEnough = verdict == (term.kind == Term::Kind::Any);
        if (oneIsEnough && std::ranges::count_if(term.terms, agrees) != 1) {
            return;
        }
        for (const Term& each : term.terms) {
            if (agrees(each)) {
                creditDeciders(each, verdict);
            }
        }
    }

    const playbook::Playbook& playbook_;
    std::size_t symbols_;
    std::vector<const playbook::Condition*> conditions_;
    std::vector<events::RuleChecked> latest_;
    std::vector<engine::Order> positions_;
    std::vector<std::size_t> phases_;
    Census census_;
};

} // namespace

Result<Census> takeCensus(const sim::Scenario& scenario, const Progress& progress) {
    const auto run = scenario.start();
    CensusRecorder recorder(scenario.playbook(), run->state().instances.size(), scenario.histories().size());
    run->attach(recorder);
    if (!run->runToEnd(progress)) {
        return cancelled();
    }
    Census census = recorder.take();
    census.ticks = run->state().tick + 1;
    census.unfilledOrders = run->state().tallies.unfilledOrders;
    return census;
}

std::string quoteRule(const playbook::Rule& rule) {
    const std::string written = '`' + printable(rule.text()) + '`';
    return rule.description.empty() ? written : fmt::format("{} ({})", written, printable(rule.description));
}

} // namespace gb::research
