#include "core/workspace/ai/evidence.h"

#include "core/base/strings.h"
#include "core/base/text.h"

#include <array>

namespace gb::workspace {
namespace {

using Verdict = Evidence::Verdict;

Cents gainIn(const Evidence::Comparison& comparison) {
    return comparison.after.netProfit() - comparison.before.netProfit();
}

std::string signedMoney(Cents cents) {
    return (cents > 0 ? "+" : "") + grouped(toMoney(cents), 2);
}

std::string sentenceFor(const Evidence& evidence) {
    const std::string seen = signedMoney(gainIn(evidence.seen)) + ' ' + evidence.currency;
    const std::string withheld = signedMoney(gainIn(evidence.withheld)) + ' ' + evidence.currency;
    switch (evidence.verdict()) {
    case Verdict::Untested: return Text::tr("Not tested. {0}", evidence.untested);
    case Verdict::Unchanged: return Text::tr("No difference: the results are the same on both periods.");
    case Verdict::TooFewTrades:
        return Text::tr("Too few trades to tell: {0} on the seen period and {1} on the withheld one, where {2} in "
                        "each are the least that mean anything.",
                        evidence.seen.after.trades, evidence.withheld.after.trades, Evidence::fewestTrades);
    case Verdict::NoGain:
        return Text::tr("No gain on the seen period ({0}). On the withheld one it comes to {1}.", seen, withheld);
    case Verdict::NotCarriedOver:
        return Text::tr("The gain does not carry over: {0} on the seen period, but {1} on the withheld one. It may "
                        "only fit the past.",
                        seen, withheld);
    case Verdict::CarriedOver:
        return Text::tr("The gain carries over: {0} on the seen period and {1} on the withheld one. That is one test, "
                        "not a promise.",
                        seen, withheld);
    }
    return {};
}

} // namespace

std::string periodText(const Period& period) {
    return period.empty() ? Text::tr("none") : Text::tr("{0} to {1}", isoDate(period.from), isoDate(period.until - 1));
}

Verdict Evidence::verdict() const {
    if (!untested.empty()) {
        return Verdict::Untested;
    }
    if (!isNew && seen.after.trades > 0 && seen.before == seen.after && withheld.before == withheld.after) {
        return Verdict::Unchanged;
    }
    if (std::min(seen.after.trades, withheld.after.trades) < fewestTrades) {
        return Verdict::TooFewTrades;
    }
    return gainIn(seen) <= 0 ? Verdict::NoGain : gainIn(withheld) <= 0 ? Verdict::NotCarriedOver : Verdict::CarriedOver;
}

std::string_view Evidence::verdictName() const {
    static constexpr std::array names{"untested", "unchanged",        "too_few_trades",
                                      "no_gain",  "not_carried_over", "carried_over"};
    return names[static_cast<std::size_t>(verdict())];
}

std::string Evidence::verdictText() const {
    std::string text = sentenceFor(*this);
    if (verdict() == Verdict::CarriedOver && withheld.after.netProfit() < 0) {
        text += ' ' + Text::tr("It still loses money there.");
    }
    if (untested.empty() && synthetic) {
        text += ' ' + Text::tr("These prices are synthetic, so this says nothing of a real market.");
    }
    return text;
}

std::vector<std::vector<std::string>> Evidence::rows() const {
    std::vector<std::vector<std::string>> all;
    const auto add = [&](const std::string& label, std::string (*cell)(const Figures&)) {
        all.push_back(isNew ? std::vector{label, cell(seen.after), cell(withheld.after)}
                            : std::vector{label, cell(seen.before), cell(seen.after), cell(withheld.before),
                                          cell(withheld.after)});
    };
    add(Text::tr("Net profit"), [](const Figures& each) { return signedMoney(each.netProfit()); });
    add(Text::tr("Trades"), [](const Figures& each) { return grouped(static_cast<double>(each.trades)); });
    add(Text::tr("Win rate"), [](const Figures& each) {
        return each.trades == 0
                   ? "–"
                   : grouped(100 * static_cast<double>(each.wins) / static_cast<double>(each.trades), 1) + '%';
    });
    add(Text::tr("Profit factor"), [](const Figures& each) {
        return each.grossLoss == 0 ? "–" : grouped(toMoney(each.grossProfit) / toMoney(each.grossLoss), 2);
    });
    add(Text::tr("Drawdown"), [](const Figures& each) { return grouped(toMoney(each.maxDrawdown), 2); });
    add(Text::tr("Largest loss"), [](const Figures& each) { return grouped(toMoney(each.largestLoss), 2); });
    return all;
}

} // namespace gb::workspace
