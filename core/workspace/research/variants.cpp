#include "core/workspace/research/variants.h"

#include "core/base/text.h"
#include "core/document/edit.h"
#include "core/document/json.h"
#include "core/rulebook/regime.h"
#include "core/sim/models.h"
#include "core/workspace/regime.h"

namespace gb::workspace {
namespace {

using research::Axis;
using research::Knob;

struct VariedStrategy {
    std::shared_ptr<const playbook::Playbook> playbook; ///< Or the rulebook's stand-in.
    std::shared_ptr<const rulebook::Regime> rules;

    [[nodiscard]] bool hasPlaybook() const { return !rules || !rules->tradesAlone; }

    [[nodiscard]] std::vector<Knob> knobs() const {
        std::vector<Knob> all = hasPlaybook() ? research::knobsOf(*playbook) : std::vector<Knob>();
        if (rules) {
            std::ranges::move(research::knobsOf(rules->first(), rules->tradesAlone), std::back_inserter(all));
        }
        return all;
    }

    [[nodiscard]] std::string content() const {
        std::string text = hasPlaybook() ? document::writeJson(playbook->document->root()) : "";
        if (!rules) {
            return text;
        }
        for (const rulebook::Regime::Version& version : rules->versions) {
            text += fmt::format("\n{} {}", version.from, document::writeJson(version.rulebook->document->root()));
        }
        if (const auto& calendar = rules->calendar) {
            text += fmt::format("\n{} {}", calendar->from, calendar->until);
            for (const rulebook::NewsEvent& event : calendar->events) {
                text += fmt::format("\n{} {} {}", event.time, event.currency, nameOf(event.impact));
            }
        }
        return text;
    }
};

Result<VariedStrategy> strategyOf(const BacktestRequest& request) {
    const auto rules = rulesOf(request);
    if (!rules) {
        return fail(rules.error());
    }
    if (const auto& regime = rules->regime; regime && regime->tradesAlone) {
        return VariedStrategy{sim::standInFor(regime->first()), regime};
    }
    return playbookOf(request).map(
        [&](const playbook::Loaded& loaded) { return VariedStrategy{loaded.playbook, rules->regime}; });
}

} // namespace

Result<StrategyKnobs> knobsOf(const BacktestRequest& request) {
    return strategyOf(request).map(
        [](const VariedStrategy& strategy) { return StrategyKnobs{strategy.playbook->name, strategy.knobs()}; });
}

Result<Variants> Variants::open(const BacktestRequest& request, const std::vector<Axis>& axes) {
    const auto strategy = strategyOf(request);
    std::vector<std::string> paths;
    std::ranges::transform(axes, std::back_inserter(paths), &Axis::path);
    const auto knobs =
        strategy.and_then([&](const VariedStrategy& read) { return research::findKnobs(read.knobs(), paths); });
    if (!knobs) {
        return fail(knobs.error());
    }
    auto playbook = strategy->hasPlaybook() ? stencilOf(*strategy->playbook, *knobs) : research::Stencil();
    auto rulebook = strategy->rules ? stencilOf(strategy->rules->first(), *knobs) : research::Stencil();
    if (!playbook || !rulebook) {
        return fail(playbook ? rulebook.error() : playbook.error());
    }
    Variants variants;
    variants.request_ = request;
    if (strategy->rules) {
        variants.request_.rules->calendar = strategy->rules->calendar;
    }
    variants.playbook_ = std::move(*playbook);
    variants.rulebook_ = std::move(*rulebook);
    std::ranges::transform(*knobs, std::back_inserter(variants.unchangedValues_), &Knob::value);
    variants.symbols_ = strategy->playbook->symbols;
    variants.content_ = strategy->content();
    if (auto problem = variants.checkRanges(*knobs, axes)) {
        return fail(std::move(*problem));
    }
    return variants;
}

BacktestRequest Variants::with(std::span<const double> values) const {
    BacktestRequest request = request_;
    request.playbookSource = playbook_.filled(values);
    if (request.rules) {
        request.rules->source = rulebook_.filled(values);
    }
    return request;
}

Result<sim::Scenario> Variants::prepare(std::span<const double> values, const sim::Markets& markets,
                                        const sim::Settings& settings, const Progress& progress,
                                        sim::Feeds* feeds) const {
    return strategyOf(with(values)).and_then([&](const VariedStrategy& strategy) {
        return sim::Scenario::prepare(strategy.playbook, strategy.rules, markets, settings, progress, feeds);
    });
}

// A range is at fault when one of its ends is wrong with the other numbers as they were, at their lowest and at their
// highest. A value that is wrong only beside some of them spoils only those rows.
std::optional<Problem> Variants::checkRanges(const std::vector<Knob>& knobs, const std::vector<Axis>& axes) const {
    std::array<std::vector<double>, 3> others;
    for (std::size_t index = 0; index < axes.size(); ++index) {
        others[0].push_back(axes[index].values.front());
        others[1].push_back(axes[index].values.back());
        others[2].push_back(knobs[index].value);
    }
    for (std::size_t index = 0; index < axes.size(); ++index) {
        const Axis& axis = axes[index];
        const auto place = [&](double value) { return axis.path + "=" + document::jsonNumber(value); };
        for (const double value : axis.values) {
            if (knobs[index].whole && value != std::floor(value)) {
                return Problem{.file = place(value),
                               .cause = Text::tr("This takes only whole numbers."),
                               .remedy = Text::tr("Use a whole start and step.")};
            }
        }
        for (const double end : {axis.values.front(), axis.values.back()}) {
            std::optional<Problem> problem;
            const auto isWrong = [&](std::vector<double> values) {
                values[index] = end;
                const auto strategy = strategyOf(with(values));
                problem = strategy ? std::nullopt : std::optional(strategy.error());
                return problem.has_value();
            };
            if (std::ranges::all_of(others, isWrong)) {
                return Problem{.file = place(end), .cause = problem->cause, .remedy = problem->remedy};
            }
        }
    }
    return std::nullopt;
}

} // namespace gb::workspace
