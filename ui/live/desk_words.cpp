#include "ui/live/desk_words.h"

#include "core/base/strings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

#include <QLocale>
#include <QRegularExpression>

namespace gb::ui {

QString DeskWords::price(const live::SymbolInfo* info, double value) {
    if (value == 0) {
        return numberText({}, 0);
    }
    return info != nullptr ? toQt(info->spec.formatPrice(value)) : QString::number(value, 'g', 10);
}

QString DeskWords::lots(double value) {
    const bool isFine = std::abs(value * 100 - std::round(value * 100)) > 1e-6;
    return isFine ? QString::number(value, 'g', 8) : QString::number(value, 'f', 2);
}

QString DeskWords::money(const live::Status& status, Cents cents) {
    return signedText(toMoney(cents), 2) + u' ' + toQt(status.currency);
}

QString DeskWords::stake(const live::Status& status, Cents cents) {
    const Cents balance = status.balance.value_or(0);
    return balance <= 0
               ? money(status, cents)
               : tr("%1 (%2)").arg(money(status, cents), shareText(toMoney(std::abs(cents)) / toMoney(balance), 2));
}

QString DeskWords::kind(engine::Side side, engine::OrderType type) {
    const bool buys = side == engine::Side::Buy;
    switch (type) {
    case engine::OrderType::Limit: return buys ? tr("Buy limit") : tr("Sell limit");
    case engine::OrderType::Stop: return buys ? tr("Buy stop") : tr("Sell stop");
    case engine::OrderType::Market: break;
    }
    return buys ? tr("Buy") : tr("Sell");
}

QString DeskWords::holding(const live::HoldingStatus& held) {
    const bool isOpen = held.stage == live::HoldingStatus::Stage::Open;
    return tr("%1 %2 %3")
        .arg(kind(held.side, isOpen ? engine::OrderType::Market : held.type), lots(held.lots), toQt(held.symbol));
}

QString DeskWords::autonomy(playbook::Autonomy level) {
    switch (level) {
    case playbook::Autonomy::SemiAuto: return tr("Asks first");
    case playbook::Autonomy::FullAuto: return tr("Automatic");
    case playbook::Autonomy::SignalOnly: break;
    }
    return tr("Signals only");
}

QString DeskWords::duration(std::int64_t seconds) {
    seconds = std::max<std::int64_t>(seconds, 0);
    return seconds >= secondsPerHour ? tr("%1 h").arg(seconds / secondsPerHour)
                                     : QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

QString DeskWords::distrust(const live::Status& status, const live::QuoteStatus& quote) {
    using State = live::LinkStatus::State;
    const State state = status.link.state;
    if (state != State::Ready && state != State::ReadOnly && state != State::Syncing) {
        return tr("NO LINK · these prices are old");
    }
    if (!quote.stale) {
        return {};
    }
    return quote.bid == 0 ? tr("NO PRICE YET")
                          : tr("STALE PRICE · no quote for %1").arg(duration((status.now - quote.time) / 1'000));
}

QString DeskWords::sentence(const Problem& problem) {
    return toQt(problem.cause + ' ' + problem.remedy).trimmed();
}

Result<double> DeskWords::read(const QString& typed, const QString& what, int mostDecimals) {
    static const QRegularExpression plain(QStringLiteral(R"(^([0-9]{1,12}\.?|[0-9]{0,12}\.([0-9]+))$)"));
    QString text = typed.trimmed();
    // Where a comma groups thousands, 1,085 could be either of two prices.
    if (QLocale().decimalPoint() == u",") {
        text.replace(u',', u'.');
    }
    const QRegularExpressionMatch match = plain.match(text);
    const QString quoted = toQt(inQuotes(typed.trimmed().toStdString()));
    if (text.isEmpty()) {
        return fail(tr("%1 is missing.").arg(what).toStdString(), {});
    }
    if (!match.hasMatch() || text.toDouble() <= 0) {
        return fail(tr("%1 cannot be %2.").arg(what, quoted).toStdString(),
                    tr("Type a number above 0, with a point for decimals.").toStdString());
    }
    const QString beyond = match.captured(2).mid(mostDecimals);
    if (beyond.count(u'0') != beyond.size()) {
        return fail(tr("%1 cannot be %2.").arg(what, quoted).toStdString(),
                    tr("It takes at most %1 decimals.").arg(mostDecimals).toStdString());
    }
    return text.toDouble();
}

Result<double> DeskWords::readLevel(const QString& typed, const QString& what, const live::SymbolInfo& info) {
    return typed.trimmed().isEmpty() ? 0 : read(typed, what, info.spec.digits);
}

const live::SymbolInfo* infoOf(const live::Status& status, const std::string& symbol) {
    const live::QuoteStatus* quote = status.findQuote(symbol);
    return quote != nullptr ? quote->info.get() : nullptr;
}

double onTick(const live::SymbolInfo& info, double price) {
    const Ticks step = std::max<Ticks>(info.spec.toTicks(info.tickSize), 1);
    const Ticks steps = std::llround(static_cast<double>(info.spec.toTicks(price)) / static_cast<double>(step));
    return info.spec.toPrice(std::max<Ticks>(steps, 1) * step);
}

} // namespace gb::ui
