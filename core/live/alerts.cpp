#include "core/live/alerts.h"

#include "core/base/strings.h"
#include "core/base/text.h"

namespace gb::live {
namespace {

constexpr std::size_t mostAlerts = 200;
// MetaTrader allows two pushes a second and ten a minute.
constexpr std::size_t pushesInMinute = 10;
constexpr UtcMillis betweenPushesMillis = 700;
constexpr UtcMillis fullMinuteMillis = 62'000;
constexpr std::int64_t oldestPushSeconds = 300;

} // namespace

Result<void> Alerts::add(const QuoteStatus& quote, double price, std::string note) {
    std::vector<PriceAlert>& alerts = context_.desk.alerts;
    if (!quote.info || quote.bid <= 0) {
        return fail(Text::tr("There is no price of {0}.", inQuotes(quote.asked)), Text::tr("Add it to the watchlist."));
    }
    const SymbolSpec& spec = quote.info->spec;
    const double level = std::isfinite(price) ? spec.toPrice(spec.toTicks(price)) : 0;
    if (level <= 0 || level == quote.bid) {
        return fail(level <= 0 ? Text::tr("That is not a price.") : Text::tr("{0} is at that price now.", spec.name),
                    Text::tr("Give one above or below {0}.", spec.formatPrice(quote.bid)));
    }
    if (alerts.size() >= mostAlerts) {
        return fail(Text::tr("There are {0} alerts already.", mostAlerts), Text::tr("Remove some."));
    }
    std::erase_if(alerts, [&](const PriceAlert& each) { return each.symbol == spec.name && each.price == level; });
    alerts.push_back(
        {context_.newKey(), spec.name, level, level > quote.bid, std::move(note), floorDiv(quote.time, 1'000)});
    return {};
}

void Alerts::remove(std::int64_t id) {
    std::erase_if(context_.desk.alerts, [id](const PriceAlert& each) { return each.id == id; });
    context_.changed = true;
}

void Alerts::meet(const std::string& symbol, UtcSeconds time, double low, double high) {
    std::erase_if(context_.desk.alerts, [&](const PriceAlert& alert) {
        if (alert.symbol != symbol || time < alert.since || (alert.rising ? high < alert.price : low > alert.price)) {
            return false;
        }
        const std::string text = alert.rising ? Text::tr("The price has risen to {0}.", alert.price)
                                              : Text::tr("The price has fallen to {0}.", alert.price);
        context_.tell({.level = Notice::Level::Alert,
                       .symbol = symbol,
                       .text = alert.note.empty() ? text : text + " " + printable(alert.note),
                       .kind = Notice::Kind::PriceAlert});
        context_.changed = true;
        return true;
    });
}

void Alerts::take(const Reply& reply) {
    if (reply.query != push_) {
        return;
    }
    push_.reset();
    if (!std::exchange(pushFailed_, !reply.value) && !reply.value) {
        // Not through `tell`, which would push this too.
        context_.notices.push_back(
            {.level = Notice::Level::Alert,
             .time = context_.seconds(),
             .text = Text::tr("An alert did not reach the phone. {0}", reply.value.error().describe())});
    }
}

void Alerts::work() {
    std::deque<Notice>& waiting = context_.forPhone;
    while (!waiting.empty() && context_.seconds() - waiting.front().time > oldestPushSeconds) {
        waiting.pop_front();
    }
    while (!pushedAt_.empty() && context_.now - pushedAt_.front() > fullMinuteMillis) {
        pushedAt_.pop_front();
    }
    if (waiting.empty() || push_ || !context_.isLinked() || pushedAt_.size() >= pushesInMinute ||
        (!pushedAt_.empty() && context_.now - pushedAt_.back() < betweenPushesMillis)) {
        return;
    }
    const Notice& notice = waiting.front();
    std::string about = context_.settings.paper ? Text::tr("PAPER") : "Glassbox";
    for (const std::string& part : {notice.playbookId, notice.symbol}) {
        about += part.empty() ? "" : " " + part;
    }
    push_ = link_.ask(Notify{about + ": " + notice.text});
    pushedAt_.push_back(context_.now);
    waiting.pop_front();
}

} // namespace gb::live
