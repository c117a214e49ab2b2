#include "core/live/account_guard.h"

#include "core/base/strings.h"
#include "core/base/text.h"

namespace gb::live {
namespace {

constexpr std::int64_t sawResetSeconds = 60;
constexpr UtcMillis storePeakMillis = 2'000;

} // namespace

Result<void> AccountGuard::restore() {
    storedPeak_ = record_.marks.peakEquity;
    return !isOn() ? Result<void>() : context_.settings.findZone(record_.limits.resetZone).map([this](ZoneClock clock) {
        clock_ = std::move(clock);
    });
}

Result<void> AccountGuard::set(const engine::LossLimits& limits) {
    auto clock = checkLossLimits(limits).and_then([&] { return context_.settings.findZone(limits.resetZone); });
    if (!clock) {
        return fail(clock.error());
    }
    const engine::LossLimits& before = record_.limits;
    engine::LossMarks marks = isOn() ? record_.marks : engine::LossMarks{};
    if (limits.resetMinute != before.resetMinute || limits.resetZone != before.resetZone) {
        marks.nextReset = engine::LossMarks{}.nextReset;
        watchedAt_.reset();
    }
    marks.peakEquity = limits.startBalance == before.startBalance ? marks.peakEquity : 0;
    watchedAt_ = isOn() ? watchedAt_ : std::nullopt;
    record_ = {limits, marks};
    clock_ = std::move(*clock);
    context_.changed = true;
    return {};
}

void AccountGuard::startDay(const Money& money, const std::deque<Deal>& deals) {
    const engine::GuardDay day = guardDayAt(record_.limits, clock_, context_.seconds());
    Cents balance = money.balance;
    for (const Deal& deal : deals) {
        // A deposit is no profit, so the day starts with it.
        const bool deposit = deal.effect == Deal::Effect::None && deal.profit > 0;
        balance -= deal.time >= day.from && !deposit ? deal.profit + deal.swap + deal.commission : 0;
    }
    const bool sawReset =
        context_.settings.paper || (watchedAt_ && context_.seconds() - *watchedAt_ <= sawResetSeconds);
    record_.marks.dayStart = sawReset ? std::max(balance, money.equity) : balance;
    record_.marks.nextReset = day.until;
    record_.dailyTripped = false;
    context_.changed = true;
    const auto heldThen = [&](const Position& position) { return position.opened < day.from; };
    if (!sawReset && record_.limits.daily > 0 && context_.snapshot &&
        std::ranges::any_of(context_.snapshot->positions, heldThen)) {
        context_.tell({.level = Notice::Level::Alert,
                       .text = Text::tr("The account guard did not see the day's reset, and counts from the balance "
                                        "then, {0}. If the firm counts the open profit too, there is less room.",
                                        grouped(toMoney(balance), 2)),
                       .kind = Notice::Kind::Guard});
    }
}

void AccountGuard::watch(const Money& money, const std::deque<Deal>& deals) {
    engine::LossMarks& marks = record_.marks;
    if (context_.seconds() >= marks.nextReset) {
        startDay(money, deals);
    }
    watchedAt_ = context_.seconds();
    marks.peakEquity = std::max({marks.peakEquity, money.equity, marks.dayStart});
    if (marks.peakEquity != storedPeak_ && record_.limits.trailing && context_.now >= storePeakAt_) {
        storedPeak_ = marks.peakEquity;
        storePeakAt_ = context_.now + storePeakMillis;
        context_.changed = true;
    }
    const Cents margin = record_.limits.closeMargin.value_or(0);
    if (const auto room = dailyRoom(record_.limits, marks, money.equity); room && *room <= margin) {
        trip(record_.dailyTripped, *room, Text::trLater("the daily loss limit"));
    }
    if (const auto room = totalRoom(record_.limits, marks, money.equity); room && *room <= margin) {
        trip(record_.totalTripped, *room, Text::trLater("the total loss limit"));
    }
}

void AccountGuard::trip(bool& tripped, Cents room, const char* limit) {
    if (std::exchange(tripped, true)) {
        return;
    }
    context_.changed = true;
    const std::string where = room > 0
                                  ? Text::tr("Equity is only {0} from {1}.", grouped(toMoney(room), 2), Text::tr(limit))
                                  : Text::tr("Equity has reached {0}.", Text::tr(limit));
    const std::string what = closesAll() ? Text::tr("The account guard closes everything, and refuses entries.")
                                         : Text::tr("The account guard refuses entries.");
    context_.tell({.level = Notice::Level::Alert, .text = where + " " + what, .kind = Notice::Kind::Guard});
}

GuardStatus AccountGuard::status(const std::optional<Money>& money, Cents atStops) const {
    GuardStatus status{.limits = record_.limits, .atStops = atStops, .tripped = isTripped()};
    if (!isOn()) {
        return status;
    }
    status.mostLoss = 0;
    if (money && record_.marks.nextReset != engine::LossMarks{}.nextReset) {
        constexpr Cents boundless = std::numeric_limits<Cents>::max();
        status.nextReset = record_.marks.nextReset;
        status.dailyRoom = dailyRoom(record_.limits, record_.marks, money->equity);
        status.totalRoom = totalRoom(record_.limits, record_.marks, money->equity);
        const Cents room = std::min(status.dailyRoom.value_or(boundless), status.totalRoom.value_or(boundless));
        status.mostLoss = isTripped() ? 0 : std::max<Cents>(room - atStops, 0);
    }
    return status;
}

} // namespace gb::live
