#include "core/journal/analytics.h"

#include "core/market/session.h"

#include <map>
#include <set>

namespace gb::journal {
namespace {

/// `groupOf` gives an entry's rank among the groups, and the group's name.
template <typename GroupOf>
Breakdown breakDown(const Selection& entries, GroupOf groupOf) {
    std::map<std::pair<int, std::string_view>, Tally> tallies;
    for (const Entry* entry : entries) {
        const auto [rank, name] = groupOf(*entry);
        tallies[{static_cast<int>(rank), name}].add(*entry);
    }
    Breakdown groups;
    for (const auto& [key, tally] : tallies) {
        groups.push_back({std::string(key.second), tally});
    }
    return groups;
}

std::pair<int, std::string_view> trendGroup(const Entry& entry) {
    if (entry.trend == Trend::Unknown) {
        return {2, "unknown"};
    }
    const bool with = (entry.trend == Trend::Up) == (entry.side == engine::Side::Buy);
    return {with ? 0 : 1, with ? "with_trend" : "against_trend"};
}

void addManagement(Analytics& analytics, const Entry& entry) {
    std::vector<ManagementFigures>& all = analytics.management;
    std::vector<std::ptrdiff_t> counted;
    for (const ManagementEvent& event : entry.management) {
        auto figures = std::ranges::find_if(
            all, [&](const ManagementFigures& each) { return each.action == event.action && each.rule == event.rule; });
        if (figures == all.end()) {
            figures = all.insert(figures, {event.rule, event.action});
        }
        ++figures->events;
        if (std::ranges::find(counted, figures - all.begin()) == counted.end()) {
            counted.push_back(figures - all.begin());
            figures->tally.add(entry);
        }
    }
    if (entry.management.empty()) {
        analytics.unmanaged.add(entry);
    }
}

/// The least value that this share of them does not exceed.
double quantile(std::vector<double>& values, double share) {
    if (values.empty()) {
        return noValue;
    }
    const auto place = values.begin() + std::lround(std::ceil(share * static_cast<double>(values.size()))) - 1;
    std::ranges::nth_element(values, place);
    return *place;
}

ExcursionFigures analyseExcursions(const Selection& entries) {
    struct Samples {
        std::vector<double> adverse;
        std::vector<double> favourable;

        ExcursionFigures::Typical typical() {
            return {std::ssize(adverse), quantile(adverse, 0.5), quantile(favourable, 0.5)};
        }
    };
    Samples winners;
    Samples losers;
    ExcursionFigures figures;
    double kept = 0;
    double offered = 0;
    for (const Entry* entry : entries) {
        const double adverse = entry->inR(entry->adverse.certain);
        const double favourable = entry->inR(entry->favourable.certain);
        if (!hasValue(adverse) || !hasValue(favourable) || entry->profit == 0) {
            continue;
        }
        Samples& samples = entry->profit > 0 ? winners : losers;
        samples.adverse.push_back(adverse);
        samples.favourable.push_back(favourable);
        kept += entry->profit > 0 ? entry->r() : 0;
        offered += entry->profit > 0 ? favourable : 0;
        figures.losersOnceAhead += entry->profit < 0 && atLeast(favourable, 1) ? 1 : 0;
        figures.inexact +=
            entry->adverse.atMost > entry->adverse.certain || entry->favourable.atMost > entry->favourable.certain;
    }
    figures.winners = winners.typical();
    figures.losers = losers.typical();
    figures.adverseOfMostWinners = quantile(winners.adverse, 0.9);
    figures.keptOfFavourable = offered > 0 ? kept / offered : noValue;
    return figures;
}

std::int64_t countOverlappingRuns(const Selection& entries) {
    std::map<std::pair<std::int64_t, std::string_view>, std::pair<UtcSeconds, UtcSeconds>> spans;
    for (const Entry* entry : entries) {
        if (entry->run) {
            auto& span = spans.try_emplace({*entry->run, entry->setup->symbol}, entry->openTime, entry->lastTime())
                             .first->second;
            span = {std::min(span.first, entry->openTime), std::max(span.second, entry->lastTime())};
        }
    }
    std::set<std::int64_t> runs;
    for (const auto& [one, span] : spans) {
        for (const auto& [other, otherSpan] : spans) {
            if (one.first != other.first && span.first <= otherSpan.second && otherSpan.first <= span.second &&
                sameInstrument(one.second, other.second)) {
                runs.insert(one.first);
                break;
            }
        }
    }
    return std::ssize(runs);
}

} // namespace

std::string_view exitName(const Exit& exit) {
    if (exit.reason != engine::ExitReason::StopHit || exit.stopKind == engine::StopKind::Initial) {
        return nameOf(exit.reason);
    }
    return exit.stopKind == engine::StopKind::Trailed ? "sl_trailed" : "sl_moved";
}

Analytics analyse(const Selection& entries) {
    Selection closed;
    std::ranges::copy_if(entries, std::back_inserter(closed),
                         [](const Entry* entry) { return entry->exit.has_value(); });
    Analytics analytics;
    for (const Entry* entry : closed) {
        analytics.total.add(*entry);
        analytics.syntheticTrades += entry->setup->synthetic ? 1 : 0;
        addManagement(analytics, *entry);
    }
    analytics.byCurrency =
        breakDown(closed, [](const Entry& entry) { return std::pair(0, std::string_view(entry.setup->currency)); });
    analytics.byExitReason =
        breakDown(closed, [](const Entry& entry) { return std::pair(entry.exit->reason, exitName(*entry.exit)); });
    analytics.byDirection = breakDown(closed, [](const Entry& entry) {
        return std::pair(0, std::string_view(entry.side == engine::Side::Buy ? "LONG" : "SHORT"));
    });
    analytics.bySession = breakDown(closed, [](const Entry& entry) {
        return std::pair(sessionAt(entry.openTime), nameOf(sessionAt(entry.openTime)));
    });
    analytics.byVolatility =
        breakDown(closed, [](const Entry& entry) { return std::pair(entry.volatility, nameOf(entry.volatility)); });
    analytics.byTrend = breakDown(closed, trendGroup);
    analytics.conditions = analyseConditions(closed);
    analytics.excursions = analyseExcursions(closed);
    analytics.overlappingRuns = countOverlappingRuns(closed);
    return analytics;
}

} // namespace gb::journal
