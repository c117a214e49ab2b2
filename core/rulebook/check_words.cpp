#include "core/rulebook/check_words.h"

#include "core/base/text.h"
#include "core/rulebook/refusals.h"
#include "core/rulebook/words.h"

namespace gb::rulebook {
namespace {

struct CheckWords {
    std::string_view code;
    const char* demand;
    const char* passed = nullptr; ///< With the size of `actual`, and `limit`.
};

constexpr auto checkWords = std::to_array<CheckWords>({
    {refusals::outsideKillZone, Text::trLater("In a trading window")},
    {refusals::newsBlackout, Text::trLater("Clear of news"), Text::trLater("No event is within {1:.0f} minutes.")},
    {refusals::noCalendar, Text::trLater("News calendar"),
     Text::trLater("None covers this time, so the news filter blocks nothing.")},
    {refusals::biasNeutral, Text::trLater("A clear bias"),
     Text::trLater("Its confidence is {0:.2f}, and the threshold {1:g}.")},
    {refusals::againstBias, Text::trLater("With the bias")},
    {refusals::minRewardToRisk, Text::trLater("Enough reward"),
     Text::trLater("It is {0:.2f} times the risk, and min_rr is {1:g}.")},
    {refusals::maxRewardToRisk, Text::trLater("A likely reward"),
     Text::trLater("It is {0:.2f} times the risk, and max_rr is {1:g}.")},
    {refusals::noStop, Text::trLater("A stop to size by")},
    {refusals::maxDailyLoss, Text::trLater("Within the day's loss"),
     Text::trLater("Equity has been {0:.2f}% under its opening, and the limit is {1:g}%.")},
    {engine::refusals::maxOpenPositions, Text::trLater("Room for a position"),
     Text::trLater("Positions and orders held: {0:.0f} of {1:.0f}.")},
    {refusals::outranked, Text::trLater("The bar's first entry")},
});

} // namespace

std::string demandOf(std::string_view code) {
    const auto* found = std::ranges::find(checkWords, code, &CheckWords::code);
    return found == checkWords.end() ? "" : Text::tr(found->demand);
}

std::string passSentence(const engine::Refusal& facts) {
    if (facts.code == refusals::outsideKillZone) {
        return Text::tr("It is {0} in New York: {1}.", clockText(static_cast<int>(facts.actual)),
                        sessionLabel(facts.subject));
    }
    const auto* found = std::ranges::find(checkWords, facts.code, &CheckWords::code);
    return found == checkWords.end() || found->passed == nullptr
               ? ""
               : Text::tr(found->passed, std::abs(facts.actual), facts.limit);
}

} // namespace gb::rulebook
