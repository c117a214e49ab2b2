#include "core/rulebook/bias.h"

#include "core/base/numbers.h"

namespace gb::rulebook {
namespace {

using Votes = std::span<const Bias::Vote>;

/// The last `count` that were known, and one more if the oldest shares its bar with it.
Votes latestVotes(Votes all, std::int32_t closedBars, int count) {
    const auto end = std::ranges::upper_bound(all, closedBars, {}, &Bias::Vote::closedBars);
    auto first = end - std::min<std::ptrdiff_t>(count, end - all.begin());
    if (first != all.begin() && first != end && std::prev(first)->closedBars == first->closedBars) {
        --first;
    }
    return {first, end};
}

/// Votes that have yet to come count as 0. A bar does not tell which of its two swings came first, so where the count
/// ends between them, each has half a vote.
double meanVote(Votes votes, int count) {
    double sum = 0;
    for (int index = 0; const Bias::Vote& vote : votes) {
        sum += vote.sign * (std::ssize(votes) > count && index < 2 ? 0.5 : 1);
        ++index;
    }
    return sum / count;
}

} // namespace

BiasTrack::BiasTrack(const Rules& rules, const Bars& bars, const SymbolSpec& symbol)
    : rules_(&rules), tapes_{Tape(bars, symbol, engine::Side::Buy), Tape(bars, symbol, engine::Side::Sell)} {}

void BiasTrack::catchUp(std::int32_t closedBars) {
    const int reach = rules_->patterns.swingBars;
    for (; seen_ < closedBars; ++seen_) {
        for (std::size_t index = 0; const Tape& tape : tapes_) {
            std::optional<Ticks>& last = lastSwings_[index++];
            if (tape.isSwingHigh(seen_ - reach, reach)) {
                const Ticks price = tape.flip(tape.high(seen_ - reach));
                if (last) {
                    const auto sign = static_cast<std::int8_t>(std::clamp<Ticks>(price - *last, -1, 1));
                    swings_.push_back({seen_ + 1, sign, tape.side() == engine::Side::Buy});
                }
                last = price;
            }
            if (tape.displacement(seen_, rules_->patterns)) {
                displacements_.push_back({seen_ + 1, static_cast<std::int8_t>(signOf(tape.side()))});
            }
        }
    }
}

Bias BiasTrack::at(std::int32_t closedBars) const {
    const BiasRules& rules = rules_->bias;
    Bias bias{.swings = latestVotes(swings_, closedBars, rules.swings),
              .displacements = latestVotes(displacements_, closedBars, rules.displacements)};
    bias.structure = meanVote(bias.swings, rules.swings);
    bias.displacement = meanVote(bias.displacements, rules.displacements);
    bias.value = rules.method == BiasMethod::Structure      ? bias.structure
                 : rules.method == BiasMethod::Displacement ? bias.displacement
                                                            : (bias.structure + bias.displacement) / 2;
    if (!nearlyEqual(bias.value, 0) && atLeast(std::abs(bias.value), rules.neutralThreshold)) {
        bias.side = bias.value > 0 ? engine::Side::Buy : engine::Side::Sell;
    }
    return bias;
}

} // namespace gb::rulebook
