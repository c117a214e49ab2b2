#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/playbook/machine.h"
#include "core/research/conversation/analysis.h"
#include "core/research/conversation/dealing.h"
#include "core/research/conversation/setups.h"
#include "core/research/conversation/transcript.h"
#include "core/research/narration.h"

namespace gb::research {
namespace {

namespace events = engine::events;
using Type = MessageType;

const playbook::Machine& machineOf(const engine::Instance& instance) {
    return dynamic_cast<const playbook::Machine&>(*instance.logic);
}

/// An event, with what must be read from the engine at that very moment.
struct Heard {
    engine::Event event;
    std::optional<Outlook> outlook; ///< With the first event of a symbol's evaluation.
    std::optional<Approval> approval;
    std::optional<RulebookView::Entry> entry;

    [[nodiscard]] RulebookChecks checks() const { return entry ? &entry->checks : nullptr; }
};

/// Runs ticks with everything recorded, and puts each into words.
class Teller final : public engine::Recorder {
public:
    Teller(const sim::Replay& replay, engine::Tick first, Wording wording)
        : replay_(replay), scenario_(replay.scenario()), run_(replay.runBefore(first)), wording_(wording) {
        run_->attach(*this);
    }

    [[nodiscard]] engine::Topics topics() const override { return {.changes = true, .holds = true, .rules = true}; }

    void record(const engine::Event& event) override {
        Heard& heard = heard_.emplace_back(Heard{event});
        if (!event.instance) {
            return;
        }
        const engine::Instance& instance = state().instances[*event.instance];
        heard.entry = entryIn(event, state());
        const bool evaluates = std::holds_alternative<events::RuleChecked>(event.what) ||
                               std::holds_alternative<events::ConditionChecked>(event.what);
        if (evaluates && !decidingPhases_[instance.symbol]) {
            heard.outlook = outlookOf(instance);
            decidingPhases_[instance.symbol] = heard.outlook->phase;
        } else if (const engine::Order* entry = entrySentIn(event)) {
            heard.approval = approvalOf(state(), instance, *entry);
        }
    }

    Exchange nextTick() {
        heard_.clear();
        const std::size_t symbols = scenario_.histories().size();
        decidingPhases_.assign(symbols, std::nullopt);
        std::vector<std::size_t> phasesBefore;
        for (const engine::Instance& instance : std::span(state().instances).first(symbols)) {
            phasesBefore.push_back(machineOf(instance).phase());
        }
        run_->advance();
        exchange_ = {state().tick, state().time};
        views_.clear();
        for (std::size_t symbol = 0; symbol < symbols; ++symbol) {
            if (scenario_.rules()) {
                views_.push_back(rulebookAtOpening(symbol));
            }
            if (state().market.quote(symbol).time == state().time) {
                tellOpening(symbol, scenario_.playbook().phases[phasesBefore[symbol]]);
            }
        }
        if (exchange_.messages.empty()) {
            speaker({}).say(Type::TickAdvanced, Text::tr("Only a conversion rate has a bar."), speaker({}).details());
        }
        tellRulebook();
        tellEvents();
        tellEnding();
        return std::move(exchange_);
    }

private:
    [[nodiscard]] const engine::State& state() const { return run_->state(); }

    Speaker speaker(std::optional<std::size_t> symbol) {
        return {scenario_.playbook(), state().market.spec(symbol.value_or(0)), symbol, wording_ == Wording::WithDetails,
                exchange_.messages};
    }

    [[nodiscard]] Outlook outlookOf(const engine::Instance& instance) const {
        const playbook::Machine& machine = machineOf(instance);
        const auto& holding = instance.holding;
        return {state().market.cursor(instance.symbol), machine.phase(), machine.timeoutBars(),
                holding ? std::optional(holding->order) : std::nullopt,
                holding && holding->stage == engine::Holding::Stage::Open};
    }

    /// The bar has run by now, and the quote is its close, which the models did not see.
    [[nodiscard]] RulebookView rulebookAtOpening(std::size_t symbol) const {
        RulebookView view = RulebookView::of(state(), symbol);
        if (engine::Quote& quote = view.cursor.quote; quote.time == state().time) {
            const Bars& bars = scenario_.histories()[symbol]->bars;
            const auto bar = static_cast<std::size_t>(view.cursor.closedBars[indexOf(bars.timeframe)]);
            const Ticks open = view.symbol().toTicks(bars.open[bar]);
            quote = {quote.time, open, open + quote.spread()};
        }
        return view;
    }

    void tellOpening(std::size_t symbol, const playbook::Phase& phase) {
        const Speaker system = speaker(symbol);
        const Bars& bars = scenario_.histories()[symbol]->bars;
        const engine::Cursor& cursor = state().market.cursor(symbol);
        const auto bar = static_cast<std::size_t>(cursor.closedBars[indexOf(bars.timeframe)]);
        exchange_.closed.add(cursor.justClosed);
        std::string waiting;
        const bool modelsTrade = !views_.empty() && views_[symbol].tradesAlone();
        if (modelsTrade) {
            waiting = views_[symbol].scanned() ? "" : views_[symbol].quietHeadline() + '.';
        } else if (!decidingPhases_[symbol]) {
            waiting = phase.evaluateOn.empty() || cursor.justClosed.overlaps(phase.evaluateOn)
                          ? Text::tr("No rule of {0} was tried.", phase.name)
                          : Text::tr("{0} waits for a close of {1}.", phase.name, namesOf(phase.evaluateOn));
        }
        system.say(Type::TickAdvanced,
                   Text::tr("Tick {0}: the {1} bar opens at {2}.", grouped(static_cast<double>(numberOf(state().tick))),
                            nameOf(bars.timeframe), system.symbol.formatPrice(bars.open[bar])),
                   system.details()
                       .whole("candles_visible", static_cast<std::int64_t>(bar))
                       .number("open", bars.open[bar])
                       .text("closed", namesOf(cursor.justClosed))
                       .text("phase", modelsTrade ? "" : phase.name),
                   waiting);
    }

    /// New rules come first, since all else at the tick is by them.
    void tellRulebook() {
        const auto isNewRules = [](const Heard& heard) {
            return std::holds_alternative<events::RulesChanged>(heard.event.what);
        };
        const bool changed = std::erase_if(heard_, isNewRules) > 0;
        const auto opens = [this](const RulebookView& view) { return view.cursor.quote.time == state().time; };
        if (changed) {
            tellNewRules(speaker({}), *std::ranges::max_element(views_, {}, opens));
        }
        for (std::size_t symbol = 0; symbol < views_.size(); ++symbol) {
            if (opens(views_[symbol]) && views_[symbol].scanned()) {
                tellScan(speaker(symbol), views_[symbol]);
            }
        }
    }

    void tellEvents() {
        std::vector<events::RuleChecked> rules;
        for (auto heard = heard_.begin(); heard != heard_.end(); ++heard) {
            const engine::Event& event = heard->event;
            const Speaker own = speaker(event.instance ? std::optional(event.symbol) : std::nullopt);
            const RulebookView* view = views_.empty() ? nullptr : &views_[event.symbol];
            if (heard->outlook) {
                tellOutlook(own, scenario_.binding(event.symbol), *heard->outlook, view);
            }
            if (const auto* rule = std::get_if<events::RuleChecked>(&event.what)) {
                rules.push_back(*rule);
            } else if (const auto* condition = std::get_if<events::ConditionChecked>(&event.what)) {
                tellCondition(own, own.playbook.phases[*decidingPhases_[event.symbol]], *condition, rules);
                rules.clear();
            } else {
                if (heard->entry) {
                    tellSetup(own, views_[event.symbol], heard->entry->order);
                }
                const std::size_t before = exchange_.messages.size();
                tellApprovalBehind(heard);
                tellChange(own, event, heard->checks());
                nameModel(event, before);
            }
        }
    }

    /// Several models can hold orders on one symbol, so each message from that one on says whose it is.
    void nameModel(const engine::Event& event, std::size_t firstMessage) {
        if (const auto model = event.instance ? modelOf(state(), state().instances[*event.instance]) : std::nullopt) {
            for (Message& message : std::span(exchange_.messages).subspan(firstMessage)) {
                message.summary = labelOf(*model) + ": " + message.summary;
            }
        }
    }

    /// The gate passes an entry before its transition moves the phase, but it is heard of only when it is sent.
    void tellApprovalBehind(std::vector<Heard>::iterator now) {
        const auto* moved = std::get_if<events::PhaseChanged>(&now->event.what);
        const bool takesTransition = moved != nullptr && moved->cause == events::PhaseChanged::Cause::Transition;
        for (Heard& later : std::span(now, takesTransition ? heard_.end() : now + 1)) {
            if (later.approval && later.event.instance == now->event.instance) {
                tellApproval(speaker(later.event.symbol), *entrySentIn(later.event), later.approval, later.checks());
                later.approval.reset();
            }
        }
    }

    void tellEnding() {
        const Speaker system = speaker({});
        const sim::Metrics& metrics = run_->metrics();
        const auto money = [](Cents cents) { return grouped(toMoney(cents), 2); };
        const auto account = [&] {
            return Details(system.details()
                               .money("balance", state().balance)
                               .money("equity", metrics.equity)
                               .whole("total_trades", metrics.trades));
        };
        if (run_->finished()) {
            system.say(Type::SimulationComplete,
                       Text::tr("The run is complete. Trades: {0}; net profit: {1}.", metrics.trades,
                                money(metrics.netProfit())),
                       account().money("net_profit", metrics.netProfit()).money("max_drawdown", metrics.maxDrawdown),
                       Text::tr("The deepest drawdown was {0}.", money(metrics.maxDrawdown)));
        } else if (replay_.hasCheckpointBefore(state().tick + 1)) {
            system.say(Type::CheckpointSaved,
                       Text::tr("Checkpoint: balance {0}, equity {1}.", money(state().balance), money(metrics.equity)),
                       account());
        }
    }

    const sim::Replay& replay_;
    const sim::Scenario& scenario_;
    std::unique_ptr<sim::Run> run_;
    Wording wording_;
    std::vector<Heard> heard_;
    std::vector<std::optional<std::size_t>> decidingPhases_; ///< By symbol, for those that were evaluated.
    std::vector<RulebookView> views_;                        ///< By symbol, under a rulebook.
    Exchange exchange_;
};

class Recomputed final : public Transcript {
public:
    explicit Recomputed(std::shared_ptr<const sim::Replay> replay) : replay_(std::move(replay)) {}

    [[nodiscard]] const sim::Ticker& ticker() const override { return *replay_; }

    bool read(TickSpan span, Wording wording, const Reader& reader) const override {
        Teller teller(*replay_, span.first, wording);
        for (engine::Tick tick = span.first; tick < span.end; ++tick) {
            if (!reader(teller.nextTick())) {
                return false;
            }
        }
        return true;
    }

    bool replayChanges(engine::Recorder& recorder, const Progress& progress) const override {
        const auto run = replay_->scenario().start();
        run->attach(recorder);
        return run->runToEnd(progress);
    }

private:
    std::shared_ptr<const sim::Replay> replay_;
};

} // namespace

std::unique_ptr<Transcript> recomputedTranscript(std::shared_ptr<const sim::Replay> replay) {
    return std::make_unique<Recomputed>(std::move(replay));
}

} // namespace gb::research
