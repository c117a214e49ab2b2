#include "core/sim/conversion.h"

#include "core/base/text.h"

namespace gb::sim {
namespace {

using engine::Conversion;
using Histories = std::vector<std::shared_ptr<const History>>;

Result<Conversion> bySeries(const History& traded, const Histories& histories, const Settings& settings,
                            std::vector<std::string>& assumptions) {
    const std::string& quote = traded.symbol.quoteCurrency;
    const std::string& account = settings.account.currency;
    const UtcSeconds start = traded.bars.time[barsInPeriod(traded.bars, settings).first];
    for (std::size_t index = 0; index < histories.size(); ++index) {
        const History& series = *histories[index];
        const bool times = series.symbol.baseCurrency == quote && series.symbol.quoteCurrency == account;
        if (!times && !(series.symbol.baseCurrency == account && series.symbol.quoteCurrency == quote)) {
            continue;
        }
        if (series.bars.time.front() > start) {
            return fail(
                {.file = series.source,
                 .cause = Text::tr("{0} converts the profits of {1}, but starts later, at {2}.", series.symbol.name,
                                   traded.symbol.name, isoTime(series.bars.time.front())),
                 .remedy = Text::tr("Start the run there with --from, or give a fixed rate with --quote-rate.")});
        }
        assumptions.push_back(Text::tr("Profits of {0} are converted from {1} to {2} at the latest Bid of {3}.",
                                       traded.symbol.name, quote, account, series.symbol.name));
        return Conversion{.kind = times ? Conversion::Kind::TimesSymbol : Conversion::Kind::OverSymbol,
                          .symbol = index};
    }
    return fail({.file = traded.source,
                 .cause = Text::tr("{0} makes its profit in {1}, and nothing converts that to the account's {2}.",
                                   traded.symbol.name, quote, account),
                 .remedy = Text::tr("Give the worth of one {0} in {1} with --quote-rate, that pair's bars with "
                                    "--rate-data, or use --currency {0}.",
                                    quote, account)});
}

} // namespace

Result<std::vector<Conversion>> chooseConversions(const Histories& histories, std::size_t traded,
                                                  const Settings& settings, std::vector<std::string>& assumptions) {
    const std::string& account = settings.account.currency;
    std::vector<Conversion> conversions(histories.size());
    const SymbolSpec* atFixedRate = nullptr;
    for (std::size_t index = 0; index < traded; ++index) {
        const SymbolSpec& symbol = histories[index]->symbol;
        if (symbol.quoteCurrency == account) {
            continue;
        }
        if (symbol.baseCurrency == account) {
            conversions[index].kind = Conversion::Kind::OwnPrice;
        } else if (settings.quoteRate) {
            if (atFixedRate != nullptr && atFixedRate->quoteCurrency != symbol.quoteCurrency) {
                return fail(Text::tr("One --quote-rate cannot convert both {0} and {1}, whose quote currencies differ.",
                                     atFixedRate->name, symbol.name),
                            Text::tr("Give each currency's bars with --rate-data instead."));
            }
            atFixedRate = &symbol;
            conversions[index].rate = *settings.quoteRate;
            assumptions.push_back(Text::tr("Profits of {0} are converted to {1} at a fixed rate of {2}.", symbol.name,
                                           account, *settings.quoteRate));
        } else if (symbol.quoteCurrency.empty()) {
            assumptions.push_back(
                Text::tr("{0} is taken to be quoted in the account's {1}; if it is not, set --quote-rate.", symbol.name,
                         account));
        } else if (const auto conversion = bySeries(*histories[index], histories, settings, assumptions)) {
            conversions[index] = *conversion;
        } else {
            return fail(conversion.error());
        }
    }
    if (settings.quoteRate && atFixedRate == nullptr) {
        assumptions.push_back(Text::tr("--quote-rate is not used: no symbol needs it on a {0} account.", account));
    }
    return conversions;
}

} // namespace gb::sim
