#include "core/sim/scenario.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/playbook/machine.h"
#include "core/rulebook/referee.h"
#include "core/sim/conversion.h"
#include "core/sim/models.h"
#include "core/sim/recording.h"

namespace gb::sim {
namespace {

using Histories = std::vector<std::shared_ptr<const History>>;

/// A slower bar is run whole at its opening, so a faster symbol on the same account would see its future.
void bringTo(Timeframe slowest, Histories& histories, std::vector<std::string>& warnings) {
    for (auto& history : histories) {
        if (history->bars.timeframe != slowest) {
            warnings.push_back(Text::tr(
                "{0} is run on {1} bars, not its own {2}: symbols on one account share the slowest base timeframe.",
                history->symbol.name, nameOf(slowest), nameOf(history->bars.timeframe)));
            history = std::make_shared<const History>(History{history->symbol, history->clock,
                                                              resample(history->bars, slowest, history->clock),
                                                              history->hasSpread, history->synthetic, history->source});
        }
    }
}

/// For the same reason, no bar may open inside another symbol's.
std::optional<Problem> findOverlap(const History& early, const History& late) {
    const Timeframe timeframe = early.bars.timeframe;
    const std::int64_t shortestBar = secondsOf(timeframe) - (timeframe >= Timeframe::H4 ? secondsPerHour : 0);
    std::size_t before = 0;
    for (const UtcSeconds time : late.bars.time) {
        while (before + 1 < early.bars.size() && early.bars.time[before + 1] <= time) {
            ++before;
        }
        if (const std::int64_t into = time - early.bars.time[before]; into > 0 && into < shortestBar) {
            return Problem{
                .file = late.source,
                .cause = Text::tr(
                    "The {0} bar of {1} at {2} opens inside a bar of {3}, so one would see the other's future.",
                    nameOf(timeframe), late.symbol.name, isoTime(time), early.symbol.name),
                .remedy = Text::tr("Use data on one feed clock, or finer bars.")};
        }
    }
    return std::nullopt;
}

/// A rate needs only its opening prices, which are known at once, so it may be on any timeframe and clock.
std::shared_ptr<const History> openingsUntil(const History& rate, UtcSeconds last, std::vector<std::string>& warnings) {
    History cut{rate.symbol, rate.clock, {.timeframe = rate.bars.timeframe}, false, rate.synthetic, rate.source};
    for (std::size_t bar = 0; bar < rate.bars.size() && (bar == 0 || rate.bars.time[bar] <= last); ++bar) {
        const double open = rate.bars.open[bar];
        cut.bars.append({rate.bars.time[bar], open, open, open, open});
    }
    if (last - rate.bars.time.back() >= std::max(secondsPerDay, secondsOf(rate.bars.timeframe))) {
        warnings.push_back(Text::tr("The rates of {0} end on {1}; later profits are converted at the last one.",
                                    rate.symbol.name, isoDate(rate.bars.time.back())));
    }
    return std::make_shared<const History>(std::move(cut));
}

std::optional<Problem> checkSlippage(const History& history, const Costs& costs) {
    if (costs.slippagePoints == 0 || history.bars.empty() ||
        history.symbol.toPrice(costs.slippagePoints) < std::ranges::min(history.bars.low)) {
        return std::nullopt;
    }
    return Problem{.cause = Text::tr("A slippage of {0} points is more than the price of {1}.", costs.slippagePoints,
                                     history.symbol.name),
                   .remedy = Text::tr("Give --slippage in points: one is {0}.",
                                      history.symbol.formatPrice(history.symbol.toPrice(1)))};
}

std::optional<Problem> checkContract(const History& history) {
    if (history.symbol.contractSize > 0) {
        return std::nullopt;
    }
    return Problem{.file = history.source,
                   .cause = Text::tr("The contract size of {0} is not known, and every profit depends on it.",
                                     history.symbol.name),
                   .remedy = Text::tr("State it with --contract-size, from the symbol's specification in MetaTrader, "
                                      "or name another symbol with --symbol.")};
}

std::optional<Problem> checkPeriod(const History& history, const Settings& settings) {
    const Bars& bars = history.bars;
    if (const auto [first, end] = barsInPeriod(bars, settings); first < end) {
        return std::nullopt;
    }
    return Problem{.file = history.source,
                   .cause = Text::tr("{0} has no bars in the period asked for.", history.symbol.name),
                   .remedy = bars.empty() ? Text::tr("Use other data.")
                                          : Text::tr("Its bars run from {0} to {1}; set --from and --to within that.",
                                                     isoTime(bars.time.front()), isoTime(bars.time.back()))};
}

std::optional<Problem> checkSettings(const Settings& settings) {
    struct Range {
        const char* flag;
        double value;
        double lowest;
        double highest;
    };
    const Costs& costs = settings.costs;
    constexpr double huge = 1e9;
    for (const Range& range : {Range{"--balance", toMoney(settings.account.balance), 0.01, 1e12},
                               Range{"--leverage", settings.account.leverage, 0.01, huge},
                               Range{"--spread", static_cast<double>(costs.spreadPoints.value_or(0)), 0, huge},
                               Range{"--min-spread", static_cast<double>(costs.minSpreadPoints), 0, huge},
                               Range{"--slippage", static_cast<double>(costs.slippagePoints), 0, huge},
                               Range{"--commission", costs.commissionPerLot, 0, huge},
                               Range{"--swap-long", costs.swapLongPerLot, -huge, huge},
                               Range{"--swap-short", costs.swapShortPerLot, -huge, huge},
                               Range{"--quote-rate", settings.quoteRate.value_or(1), 1 / huge, huge}}) {
        if (!(range.value >= range.lowest && range.value <= range.highest)) {
            return Problem{.cause = Text::tr("{0} is out of range.", range.flag),
                           .remedy = Text::tr("Use a number from {0:g} to {1:g}.", range.lowest, range.highest)};
        }
    }
    const std::string& currency = settings.account.currency;
    if (currency.size() != 3 ||
        std::ranges::any_of(currency, [](char letter) { return letter < 'A' || letter > 'Z'; })) {
        return Problem{.cause = Text::tr("{0} is not a currency.", inQuotes(currency)),
                       .remedy = Text::tr("Give --currency as three letters, such as USD.")};
    }
    if (settings.from && settings.to && *settings.from >= *settings.to) {
        return Problem{.cause = Text::tr("The period ends at or before its start."),
                       .remedy = Text::tr("Set --to later than --from; its end is exclusive.")};
    }
    return std::nullopt;
}

std::optional<Problem> check(const Histories& histories, const Settings& settings) {
    std::optional<Problem> problem = checkSettings(settings);
    for (const auto& history : histories) {
        problem = problem ? problem : checkContract(*history);
        problem = problem ? problem : checkSlippage(*history, settings.costs);
        problem = problem ? problem : checkPeriod(*history, settings);
    }
    for (const auto& early : histories) {
        for (const auto& late : histories) {
            problem = problem || early == late ? problem : findOverlap(*early, *late);
        }
    }
    return problem;
}

} // namespace

Result<Scenario> Scenario::prepare(std::shared_ptr<const playbook::Playbook> playbook,
                                   std::shared_ptr<const rulebook::Regime> rules, const Markets& markets,
                                   const Settings& settings, const Progress& progress, Feeds* kept) {
    Scenario scenario;
    scenario.playbook_ = std::move(playbook);
    scenario.rules_ = std::move(rules);
    scenario.settings_ = settings;
    scenario.recording_ = markets.recording;
    Histories& histories = scenario.histories_;
    histories = markets.traded;
    const History& slowest =
        **std::ranges::max_element(markets.traded, {}, [](const auto& history) { return history->bars.timeframe; });
    bringTo(slowest.bars.timeframe, histories, scenario.warnings_);
    const auto& regime = scenario.rules_;
    for (const auto& problem : {regime ? rulebook::needsFinerBars(*regime, slowest) : std::nullopt,
                                playbook::needsFinerBars(*scenario.playbook_, slowest), check(histories, settings)}) {
        if (problem) {
            return fail(*problem);
        }
    }
    UtcSeconds last = std::numeric_limits<UtcSeconds>::min();
    for (const auto& history : histories) {
        last = std::max(last, history->bars.time[barsInPeriod(history->bars, settings).end - 1]);
    }
    for (const auto& rate : markets.rates) {
        histories.push_back(openingsUntil(*rate, last, scenario.warnings_));
    }
    const auto conversions = chooseConversions(histories, markets.traded.size(), settings, scenario.assumptions_);
    if (!conversions) {
        return fail(conversions.error());
    }
    const auto share = [&](std::size_t symbols) {
        return static_cast<double>(symbols) / static_cast<double>(markets.traded.size());
    };
    Feeds fresh;
    Feeds& feeds = kept != nullptr ? *kept : fresh;
    for (std::size_t symbol = 0; symbol < histories.size(); ++symbol) {
        const History& history = *histories[symbol];
        scenario.symbols_.push_back({history.symbol, history.clock, history.bars.timeframe,
                                     scenario.playbook_->timeframes(), (*conversions)[symbol]});
        if (symbol < markets.traded.size()) {
            if (symbol == feeds.size()) {
                feeds.push_back(std::make_shared<engine::Feed>(histories[symbol]));
            }
            auto binding =
                playbook::bind(scenario.playbook_, feeds[symbol], progress.part(share(symbol), share(symbol + 1)));
            if (!binding) {
                return fail(binding.error());
            }
            scenario.bindings_.push_back(std::move(*binding));
            if (regime) {
                scenario.symbols_.back().followed.add(timeframesOf(*regime, history.bars.timeframe));
                auto reading = std::make_shared<rulebook::Reading>(regime, feeds[symbol]);
                if (!reading->readAll(progress.part(share(symbol), share(symbol + 1)))) {
                    return cancelled();
                }
                scenario.readings_.push_back(std::move(reading));
            }
        }
    }
    return scenario;
}

std::unique_ptr<Run> Scenario::start(Variation variation) const {
    engine::State state(settings_.account, symbols_);
    if (recording_) {
        recording_->start.restore(state, bindings_.front(), rules_ ? readings_.front() : nullptr);
        return std::make_unique<Run>(RunSetup{.histories = histories_, .settings = settings_, .recording = recording_},
                                     std::move(state), std::make_unique<Outbox>());
    }
    const std::size_t strategy = state.addStrategy(playbook_->risk);
    const bool modelsTrade = rules_ && rules_->tradesAlone;
    std::vector<rulebook::Model> seats;
    for (const rulebook::Model model :
         std::span(rulebook::allModels).first(modelsTrade ? rulebook::allModels.size() : 1)) {
        for (std::size_t symbol = 0; symbol < bindings_.size(); ++symbol) {
            auto machine = std::make_unique<playbook::Machine>(bindings_[symbol], variation.ignoredHolds);
            if (modelsTrade) {
                machine->restore(seatOf(model));
                seats.push_back(model);
            }
            state.addInstance(strategy, symbol, std::move(machine));
        }
    }
    if (rules_) {
        state.overseer.emplace(std::make_unique<rulebook::Referee>(readings_, std::move(seats)));
    }
    return std::make_unique<Run>(
        RunSetup{histories_, settings_, std::move(variation.gate), std::move(variation.inputs)}, std::move(state),
        variation.broker ? std::move(variation.broker) : std::make_unique<SimulatedBroker>(settings_.costs));
}

} // namespace gb::sim
