#include "core/sim/loss_limits.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/engine/loss_watch.h"
#include "core/sim/scenario.h"

namespace gb::sim {
namespace {

constexpr std::int64_t ticksBetweenLossReports = 8'192;

/// The account's equity within one tick, had every position met its worst price at once, or its best.
struct EquitySwing {
    std::optional<Cents> open;
    Cents down = 0;
    Cents up = 0;
};

/// The simulated broker, which also notes how far each bar takes the positions.
class SwingBroker final : public ReplayableBroker {
public:
    SwingBroker(const Costs& costs, EquitySwing& swing, std::function<Cents()> equity)
        : broker_(costs), swing_(&swing), equity_(std::move(equity)) {}

    [[nodiscard]] std::unique_ptr<ReplayableBroker> clone() const override {
        return std::make_unique<SwingBroker>(*this);
    }
    void submit(const engine::Request& request, const engine::Market& market, engine::Answers& answers) override {
        broker_.submit(request, market, answers);
    }
    void onQuote(std::size_t symbol, const engine::Market& market, engine::Answers& answers) override {
        broker_.onQuote(symbol, market, answers);
    }
    void onBar(const engine::BarRange& bar, const engine::Market& market, engine::Answers& answers) override {
        swing_->open = swing_->open ? swing_->open : equity_();
        std::vector<SimulatedBroker::Entry> resting;
        for (const SimulatedBroker::Entry& entry : broker_.book()) {
            if (entry.symbol == bar.symbol && entry.filled) {
                const Ticks from = market.quote(bar.symbol).closingPrice(entry.order.side);
                swing_->down += moveTo(-1, entry.order, from, bar, market);
                swing_->up += moveTo(1, entry.order, from, bar, market);
            } else if (entry.symbol == bar.symbol) {
                resting.push_back(entry);
            }
        }
        broker_.onBar(bar, market, answers);
        // Only of a limit order is it certain that the bar's worst came after the fill.
        for (const SimulatedBroker::Entry& entry : resting) {
            const auto now = std::ranges::find(broker_.book(), entry.ticket, &SimulatedBroker::Entry::ticket);
            if (entry.order.type == engine::OrderType::Limit && (now == broker_.book().end() || now->filled)) {
                swing_->down += moveTo(-1, entry.order, entry.order.price, bar, market);
            }
        }
    }
    [[nodiscard]] Ticks expectedSlippage() const override { return broker_.expectedSlippage(); }

private:
    /// What it makes from a price to the bar's best (`way` 1) or worst (-1), or to the level that closes it first.
    static Cents moveTo(int way, const engine::Order& order, Ticks from, const engine::BarRange& bar,
                        const engine::Market& market) {
        const bool rises = way * signOf(order.side) > 0;
        Ticks to =
            (rises ? bar.high : bar.low) + (order.side == engine::Side::Sell ? market.quote(bar.symbol).spread() : 0);
        if (const std::optional<Ticks>& level = way > 0 ? order.levels.target : order.levels.stop) {
            to = rises ? std::min(to, *level) : std::max(to, *level);
        }
        return market.profit(bar.symbol, order.side, order.lots, order.price, to) -
               market.profit(bar.symbol, order.side, order.lots, order.price, from);
    }

    SimulatedBroker broker_;
    EquitySwing* swing_;
    std::function<Cents()> equity_;
};

void noteRoom(std::optional<LimitVerdict>& verdict, std::optional<Cents> room, UtcSeconds time) {
    if (!room || (verdict && *room >= verdict->leastRoom)) {
        return;
    }
    const auto breachedAt = verdict ? verdict->breachedAt : std::nullopt;
    verdict = {!breachedAt && *room <= 0 ? time : breachedAt, *room, time};
}

std::string verdictSentence(const std::string& limit, const LimitVerdict& verdict) {
    const std::string room = grouped(toMoney(std::abs(verdict.leastRoom)), 2);
    return verdict.breachedAt
               ? Text::tr("{0} would have been breached at {1}. At worst, at {2}, equity was {3} past it.", limit,
                          isoTime(*verdict.breachedAt), isoTime(verdict.leastRoomAt), room)
               : Text::tr("{0} was never reached. The least room to it was {1}, at {2}.", limit, room,
                          isoTime(verdict.leastRoomAt));
}

void addLossSentences(Report& report) {
    const engine::LossLimits& limits = report.settings.lossLimits;
    const auto sum = [&](Cents cents) { return grouped(toMoney(cents), 2) + " " + report.settings.account.currency; };
    if (report.dailyLoss) {
        report.notices.push_back(
            verdictSentence(Text::tr("The daily loss limit of {0}", sum(limits.daily)), *report.dailyLoss));
    }
    if (report.totalLoss) {
        report.notices.push_back(verdictSentence(limits.trailing
                                                     ? Text::tr("The trailing loss limit of {0}", sum(limits.total))
                                                     : Text::tr("The total loss limit of {0}", sum(limits.total)),
                                                 *report.totalLoss));
    }
    report.assumptions.push_back(
        Text::tr("Loss limits stopped nothing. They were measured at each bar's worst price, with days that start at "
                 "{0:02}:{1:02} {2}.",
                 limits.resetMinute / 60, limits.resetMinute % 60, limits.resetZone));
}

} // namespace

bool judgeLossLimits(const Scenario& scenario, const ZoneClock& clock, Report& report, const Progress& progress) {
    const engine::LossLimits& limits = scenario.settings().lossLimits;
    EquitySwing swing;
    std::unique_ptr<Run> run;
    run = scenario.start({.broker = std::make_unique<SwingBroker>(scenario.settings().costs, swing,
                                                                  [&] { return run->state().equity(); })});
    const engine::State& state = run->state();
    engine::LossMarks marks;
    const auto measure = [&](Cents equity) {
        noteRoom(report.dailyLoss, dailyRoom(limits, marks, equity), state.time);
        noteRoom(report.totalLoss, totalRoom(limits, marks, equity), state.time);
    };
    while (!run->finished()) {
        if (state.tick % ticksBetweenLossReports == 0 && !progress.report(run->fractionDone())) {
            return false;
        }
        const Cents before = std::max(state.balance, run->metrics().equity);
        swing = {};
        run->advance(1);
        if (state.time >= marks.nextReset) {
            marks.dayStart = before;
            marks.nextReset = guardDayAt(limits, clock, state.time).until;
        }
        const Cents close = run->metrics().equity;
        const Cents open = swing.open.value_or(close);
        marks.peakEquity = std::max(marks.peakEquity, open);
        measure(open + swing.down);
        marks.peakEquity = std::max({marks.peakEquity, open + swing.up, close});
        measure(close);
    }
    addLossSentences(report);
    return true;
}

} // namespace gb::sim
