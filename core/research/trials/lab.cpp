#include "core/research/trials/lab.h"

#include "core/base/strings.h"
#include "core/research/trials/parallel.h"
#include "core/research/trials/shared_columns.h"

namespace gb::research {
namespace {

std::size_t usualColumnBytes(const sim::Markets& markets) {
    std::size_t bars = 0;
    for (const auto& history : markets.traded) {
        bars += history->bars.size();
    }
    return std::max(std::size_t{128} << 20U, 16 * bars * sizeof(double));
}

std::span<const UtcSeconds> timesInPeriod(const History& history, const sim::Settings& settings) {
    const auto [first, end] = sim::barsInPeriod(history.bars, settings);
    return std::span(history.bars.time).subspan(first, end - first);
}

std::vector<Period::Day> daysOfPeriod(const sim::Markets& markets, const sim::Settings& settings) {
    std::span<const UtcSeconds> ticks = timesInPeriod(*markets.traded.front(), settings);
    std::vector<UtcSeconds> joined;
    const auto join = [&](const std::shared_ptr<const History>& history) {
        std::vector<UtcSeconds> both;
        std::ranges::set_union(ticks, timesInPeriod(*history, settings), std::back_inserter(both));
        joined = std::move(both);
        ticks = joined;
    };
    std::for_each(markets.traded.begin() + 1, markets.traded.end(), join);
    // A run ends with its last traded bar, whatever rates follow.
    const UtcSeconds last = ticks.back();
    std::ranges::for_each(markets.rates, join);
    ticks = {ticks.begin(), std::ranges::upper_bound(ticks, last)};

    const ZoneClock& clock = markets.traded.front()->clock;
    std::vector<Period::Day> days;
    for (auto first = ticks.begin(); first != ticks.end();) {
        const UtcSeconds midnight = clock.toUtc((dayOf(clock.toLocal(*first)) + 1) * secondsPerDay);
        const auto end = std::lower_bound(first + 1, ticks.end(), midnight);
        days.push_back({*(end - 1), end - first});
        first = end;
    }
    return days;
}

} // namespace

Result<Lab> Lab::open(Subject subject, Grid grid, const sim::Markets& markets, const sim::Settings& settings,
                      const Resources& resources, const Progress& progress) {
    const auto unchanged = subject.prepare(subject.unchanged, markets, settings, progress, nullptr);
    if (!unchanged) {
        return fail(unchanged.error());
    }
    Lab lab;
    lab.subject_ = std::move(subject);
    lab.grid_ = std::move(grid);
    lab.markets_ = unchanged->markets();
    lab.whole_ = {settings, daysOfPeriod(lab.markets_, settings)};
    lab.threads_ = resources.threads;
    lab.warnings_ = unchanged->warnings();
    lab.columns_ = std::make_shared<SharedColumns>(lab.markets_.traded,
                                                   resources.columnBytes.value_or(usualColumnBytes(lab.markets_)));
    return lab;
}

std::optional<Period> Lab::period(UtcSeconds from, UtcSeconds to) const {
    sim::Settings settings = whole_.settings;
    settings.from = std::max(from, settings.from.value_or(from));
    settings.to = std::min(to, settings.to.value_or(to));
    const auto hasNoBar = [&](const auto& history) { return timesInPeriod(*history, settings).empty(); };
    if (std::ranges::any_of(markets_.traded, hasNoBar)) {
        return std::nullopt;
    }
    return Period{settings, daysOfPeriod(markets_, settings)};
}

Result<Trial> Lab::run(std::size_t row, const Period& period, const Progress& progress) const {
    constexpr std::int64_t ticksBetweenReports = 32'768;
    constexpr double preparingShare = 0.2;
    sim::Feeds feeds = columns_->lend();
    const auto scenario =
        subject_.prepare(grid_.valuesOf(row), markets_, period.settings, progress.part(0, preparingShare), &feeds);
    if (!scenario) {
        return fail(scenario.error());
    }
    const Progress running = progress.part(preparingShare, 1);
    const auto run = scenario->start();
    Trial trial;
    trial.dailyProfits.reserve(period.days.size());
    std::int64_t unreported = 0;
    for (const Period::Day& day : period.days) {
        const Cents before = run->metrics().equity;
        run->advance(day.ticks);
        trial.dailyProfits.push_back(run->metrics().equity - before);
        unreported += day.ticks;
        if (unreported >= ticksBetweenReports) {
            unreported = 0;
            if (!running.report(run->fractionDone())) {
                return cancelled();
            }
        }
    }
    trial.metrics = run->metrics();
    trial.score = scoreOf(trial.metrics, trial.dailyProfits);
    if (const auto& reached = run->state().ledgers.front().drawdownReached) {
        trial.score.drawdownLimitAt = reached->time;
    }
    trial.trades = run->takeTrades();
    return trial;
}

bool Lab::sweep(std::span<const std::size_t> rows, const std::function<bool(SweepRow)>& take,
                const Progress& progress) const {
    std::mutex taking;
    const auto runRow = [&](std::size_t index, const Progress& own) {
        const auto trial = run(rows[index], whole_, own);
        if (!trial && trial.error().cancelled) {
            return false;
        }
        SweepRow row{rows[index], grid_.valuesOf(rows[index]), trial ? trial->score : Score(),
                     trial ? "" : printable(trial.error().cause)};
        const std::scoped_lock lock(taking);
        return take(std::move(row));
    };
    return runInParallel(rows.size(), threads_, runRow, progress);
}

} // namespace gb::research
