#include "core/workspace/loss_limits.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/engine/loss_watch.h"
#include "core/research/trials/monte_carlo.h"
#include "core/workspace/data.h"

#include <QTime>

namespace gb::workspace {

Result<Cents> parseLoss(std::string_view typed, Cents balance) {
    constexpr double mostCents = 1e14;
    const research::TypedLoss loss(typed);
    const double cents = loss.unroundedCents(balance);
    if (cents < 1 || cents > mostCents || (loss.isShare && loss.number > 100)) {
        return fail(Text::tr("{0} is not a sum to lose.", inQuotes(trimmed(typed))),
                    Text::tr("Write it like 5000, with no commas, or like 5%."));
    }
    return roundCents(cents);
}

Result<int> parseResetTime(std::string_view typed) {
    const QTime time = QTime::fromString(QString::fromStdString(std::string(trimmed(typed))), u"H:mm");
    if (!time.isValid()) {
        return fail(Text::tr("{0} is not a time of day.", inQuotes(typed)), Text::tr("Write it like 17:00."));
    }
    return time.hour() * 60 + time.minute();
}

Result<void> readLossSetting(LossSetting setting, std::string_view typed, sim::Settings& settings) {
    engine::LossLimits& limits = settings.lossLimits;
    limits.startBalance = settings.account.balance;
    if (setting == LossSetting::ResetTime) {
        return parseResetTime(typed).map([&](int minute) { limits.resetMinute = minute; });
    }
    if (setting == LossSetting::ResetZone) {
        return clockForZone(typed).map([&](const ZoneClock& /*known*/) { limits.resetZone = typed; });
    }
    if (setting == LossSetting::Trailing && limits.total > 0) {
        return fail(Text::tr("A total loss limit either trails or does not."),
                    Text::tr("Give only one of --total-loss and --trailing-loss."));
    }
    return parseLoss(typed, limits.startBalance).and_then([&](Cents loss) {
        (setting == LossSetting::Daily ? limits.daily : limits.total) = loss;
        limits.trailing = setting == LossSetting::Trailing;
        return checkLossLimits(limits);
    });
}

} // namespace gb::workspace
