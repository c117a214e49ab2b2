#include "core/research/trials/walk_forward.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/research/trials/lab.h"
#include "core/research/trials/parallel.h"

#include <mutex>

namespace gb::research {
namespace {

constexpr std::size_t mostWindows = 2'000;

/// A window while its combination is being chosen.
struct Contest {
    WalkWindow window;
    std::optional<Period> training;
    Period test;
    std::optional<std::size_t> bestRow;
    double bestValue = 0;
};

/// A month that is too short for the day gives its last.
UtcSeconds midnightAfter(const ZoneClock& clock, UtcSeconds origin, Length length) {
    const CivilTime start = toCivil(clock.toLocal(origin));
    const int months = start.month - 1 + length.months;
    CivilTime date{.year = start.year + months / 12, .month = months % 12 + 1, .day = start.day};
    while (date.day > 28 && !fromCivil(date)) {
        --date.day;
    }
    const auto local = fromCivil(date);
    return local ? clock.toUtc(*local + length.days * secondsPerDay) : std::numeric_limits<UtcSeconds>::max();
}

Result<std::vector<Contest>> layWindows(const Lab& lab, const WalkPlan& plan) {
    UtcSeconds first = std::numeric_limits<UtcSeconds>::min();
    UtcSeconds last = std::numeric_limits<UtcSeconds>::max();
    for (const auto& history : lab.markets().traded) {
        const sim::BarSpan bars = sim::barsInPeriod(history->bars, lab.whole().settings);
        first = std::max(first, history->bars.time[bars.first]);
        last = std::min(last, history->bars.time[bars.end - 1]);
    }
    const auto after = [&](int tests, Length more) {
        return midnightAfter(lab.markets().traded.front()->clock, first,
                             {tests * plan.test.months + more.months, tests * plan.test.days + more.days});
    };
    std::vector<Contest> contests;
    for (int step = 0; after(step, plan.training) <= last; ++step) {
        const UtcSeconds testFrom = after(step, plan.training);
        auto test = lab.period(testFrom, after(step + 1, plan.training));
        if (!test) {
            continue;
        }
        const UtcSeconds trainFrom =
            std::max(after(plan.anchored ? 0 : step, {}),
                     lab.whole().settings.from.value_or(std::numeric_limits<UtcSeconds>::min()));
        const WalkWindow window{trainFrom, testFrom, *test->settings.to};
        contests.push_back({window, lab.period(trainFrom, testFrom), std::move(*test)});
        if (contests.size() > mostWindows) {
            return fail(Text::tr("That makes over {0} windows.", grouped(static_cast<double>(mostWindows))),
                        Text::tr("Make --test longer, or the period shorter."));
        }
    }
    if (contests.empty()) {
        return fail(Text::tr("The bars from {0} to {1} leave nothing to test after the first training window.",
                             isoDate(first), isoDate(last)),
                    Text::tr("Make --train shorter, or use more data."));
    }
    return contests;
}

/// Gives how many combinations could not run. A tie goes to the lower row, so no choice depends on the threads.
Result<std::size_t> chooseByTraining(const Lab& lab, const WalkPlan& plan, std::vector<Contest>& contests,
                                     const Progress& progress) {
    std::mutex choosing;
    std::vector<bool> broken(lab.grid().rows());
    // One combination's windows follow each other, since they read the same columns.
    const auto train = [&](std::size_t index, const Progress& own) {
        const std::size_t row = index / contests.size();
        Contest& contest = contests[index % contests.size()];
        if (!contest.training) {
            return true;
        }
        const auto trial = lab.run(row, *contest.training, own);
        const std::scoped_lock lock(choosing);
        if (!trial) {
            broken[row] = true;
            return !trial.error().cancelled;
        }
        const auto value = valueOf(trial->score, plan.objective);
        if (value && trial->score.trades >= plan.leastTrades &&
            (!contest.bestRow || *value > contest.bestValue ||
             (*value == contest.bestValue && row < contest.bestRow))) {
            contest.bestRow = row;
            contest.bestValue = *value;
            contest.window.training = trial->score;
        }
        return true;
    };
    if (!runInParallel(broken.size() * contests.size(), lab.threads(), train, progress)) {
        return cancelled();
    }
    return static_cast<std::size_t>(std::count(broken.begin(), broken.end(), true));
}

/// One account through all the tests.
class JoinedAccount {
public:
    JoinedAccount(WalkForward& walk, Cents balance) : walk_(walk), metrics_(balance) {}

    [[nodiscard]] Cents balance() const { return metrics_.equity; }

    void add(const Trial& trial, const Period& period) {
        Cents equity = metrics_.equity;
        for (std::size_t day = 0; day < period.days.size(); ++day) {
            equity += trial.dailyProfits[day];
            dailyPeak_ = std::max({dailyPeak_, metrics_.equity, equity});
            walk_.equity.push_back({period.days[day].lastTick, equity, equity, dailyPeak_ - equity});
            dailyProfits_.push_back(trial.dailyProfits[day]);
        }
        for (const engine::Trade& trade : trial.trades) {
            metrics_.add(trade);
            walk_.tradeProfits.push_back(trade.netProfit());
        }
        // The deepest fall is from an earlier window's peak to this one's lowest point, or lies within this one.
        metrics_.markEquity(trial.metrics.lowestEquity);
        if (trial.metrics.maxDrawdown > metrics_.maxDrawdown) {
            metrics_.maxDrawdown = trial.metrics.maxDrawdown;
            metrics_.maxDrawdownPercent = trial.metrics.maxDrawdownPercent;
        }
        metrics_.peakEquity = std::max(metrics_.peakEquity, trial.metrics.peakEquity);
        metrics_.equity = equity;
    }

    [[nodiscard]] Score score() const { return scoreOf(metrics_, dailyProfits_); }

private:
    WalkForward& walk_;
    sim::Metrics metrics_;
    Cents dailyPeak_ = 0;
    std::vector<Cents> dailyProfits_;
};

std::optional<double> efficiencyOf(const std::vector<Contest>& contests) {
    double trained = 0;
    double trainingDays = 0;
    double tested = 0;
    double testDays = 0;
    for (const Contest& contest : contests) {
        if (!contest.window.values.empty()) {
            trained += toMoney(contest.window.training.netProfit);
            trainingDays += static_cast<double>(contest.training->days.size());
            tested += toMoney(contest.window.test.netProfit);
            testDays += static_cast<double>(contest.test.days.size());
        }
    }
    return trained > 0 ? std::optional(tested / testDays / (trained / trainingDays)) : std::nullopt;
}

} // namespace

Result<Length> parseLength(std::string_view typed) {
    constexpr std::string_view units = "dwmy";
    constexpr std::array<Length, 4> lengths{{{0, 1}, {0, 7}, {1, 0}, {12, 0}}};
    const std::string text = lowered(trimmed(typed));
    const std::size_t unit = text.empty() ? std::string_view::npos : units.find(text.back());
    const bool hasUnit = unit != std::string_view::npos;
    const auto count = parseNumber(trimmed(std::string_view(text).substr(0, text.size() - (hasUnit ? 1 : 0))));
    if (!count || !isSmallWhole(*count) || *count < 1 || *count > 100'000) {
        return fail(Text::tr("{0} is not a length of time.", inQuotes(typed)),
                    Text::tr("Give whole days, weeks, months or years, as in 90d, 12w, 6m or 2y."));
    }
    const Length one = lengths[hasUnit ? unit : 0];
    return Length{one.months * static_cast<int>(*count), one.days * static_cast<int>(*count)};
}

Result<WalkForward> walkForward(const Lab& lab, const WalkPlan& plan, const Progress& progress) {
    auto contests = layWindows(lab, plan);
    const double trainingShare = 1 - 1 / static_cast<double>(lab.grid().rows() + 1);
    const auto broken = contests.and_then(
        [&](std::vector<Contest>& all) { return chooseByTraining(lab, plan, all, progress.part(0, trainingShare)); });
    if (!broken) {
        return fail(broken.error());
    }
    WalkForward walk{.paths = lab.grid().paths()};
    JoinedAccount account(walk, lab.whole().settings.account.balance);
    const double testShare = (1 - trainingShare) / static_cast<double>(contests->size());
    for (Contest& contest : *contests) {
        WalkWindow& window = contest.window;
        window.balance = contest.test.settings.account.balance = account.balance();
        Result<Trial> trial = Trial{.metrics = sim::Metrics(window.balance),
                                    .dailyProfits = std::vector<Cents>(contest.test.days.size())};
        if (contest.bestRow && window.balance > 0) {
            const double done = trainingShare + testShare * static_cast<double>(walk.windows.size());
            window.values = lab.grid().valuesOf(*contest.bestRow);
            trial = lab.run(*contest.bestRow, contest.test, progress.part(done, done + testShare));
        }
        if (!trial) {
            return fail(trial.error());
        }
        window.test = trial->score;
        account.add(*trial, contest.test);
        walk.windows.push_back(window);
    }
    walk.joined = account.score();
    walk.efficiency = efficiencyOf(*contests);
    if (*broken > 0) {
        walk.warnings.push_back(Text::tr("Combinations that cannot run, and were left out: {0}.", *broken));
    }
    if (const auto idle =
            std::ranges::count(*contests, false, [](const Contest& each) { return each.bestRow.has_value(); })) {
        walk.warnings.push_back(
            Text::tr("Windows not traded, since no combination had enough trades and a value to rank by: {0}.", idle));
    }
    if (account.balance() <= 0) {
        walk.warnings.push_back(Text::tr("The account lost all its money, and no later window was traded."));
    }
    return walk;
}

} // namespace gb::research
