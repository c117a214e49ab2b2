#include "app/cli/backtest_command.h"
#include "app/cli/outputs.h"
#include "app/cli/research_text.h"
#include "core/base/text.h"
#include "core/workspace/input_paths.h"
#include "core/workspace/research/study.h"
#include "core/workspace/research/study_exports.h"
#include "core/workspace/research/sweep_file.h"
#include "core/workspace/runs/run_file.h"

#include <QFileInfo>

namespace gb::cli {
namespace {

std::optional<Problem> checkStudyUsage(const Flags& flags) {
    if (const auto problem = checkStrategyGiven(flags);
        problem || !flags.research.vary.empty() || flags.research.list) {
        return problem;
    }
    return Problem{.cause = Text::tr("No number is chosen to vary."),
                   .remedy = Text::tr("Add --vary PATH=FROM:TO:STEP; glassbox-cli sweep --list shows the paths.")};
}

/// Its problems are those of usage.
Result<workspace::StudyRequest> studyFrom(const ResearchFlags& flags, const workspace::BacktestRequest& run) {
    workspace::StudyRequest study{.run = run, .threads = flags.jobs};
    for (const std::string& typed : flags.vary) {
        auto axis = research::parseAxis(typed);
        if (!axis) {
            return fail(axis.error());
        }
        study.axes.push_back(std::move(*axis));
    }
    if (flags.random) {
        study.sample = {*flags.random, flags.seed};
    }
    if (flags.megabytes) {
        study.columnBytes = *flags.megabytes << 20U;
    }
    return study;
}

/// Empty when the rows go to stdout or a device, beside which there is no place for it.
std::string partialPathFor(const std::string& out) {
    const QFileInfo file(QString::fromStdString(out));
    return out == "-" || out.starts_with("/dev/") || (file.exists() && !file.isFile()) ? "" : out + ".partial";
}

void warnAboutRows(const research::SweepTable& table) {
    const auto isBroken = [](const research::SweepRow& row) { return !row.error.empty(); };
    if (const auto broken = std::ranges::find_if(table.rows, isBroken); broken != table.rows.end()) {
        warn(Text::tr("Combinations that cannot run: {0}. In row {1}: {2}", std::ranges::count_if(table.rows, isBroken),
                      broken->number + 1, broken->error));
    }
}

void warnAboutSweep(const workspace::Sweep& sweep, const Flags& flags) {
    std::ranges::for_each(sweep.warnings, warn);
    warnAboutRows(sweep.table);
    const auto paused =
        std::ranges::count_if(sweep.table.rows, [](const auto& row) { return row.score.drawdownLimitAt.has_value(); });
    if (paused > 0 && !flags.run.noDrawdownPause) {
        warn(Text::tr("Combinations that the drawdown pause stopped early: {0}. Add --no-drawdown-pause to compare all "
                      "over the whole period.",
                      paused));
    }
    if (sweep.resumedRows > 0) {
        warn(Text::tr("Rows taken from an interrupted run of this sweep: {0}.", sweep.resumedRows));
    }
}

Result<research::WalkPlan> walkPlanFrom(const ResearchFlags& flags) {
    const auto training = research::parseLength(flags.training);
    const auto test = research::parseLength(flags.test);
    if (!training || !test) {
        return fail(training ? test.error() : training.error());
    }
    return research::parseObjective(flags.objective).map([&](research::Objective objective) {
        return research::WalkPlan{*training, *test, flags.anchored, objective,
                                  static_cast<std::int64_t>(flags.leastTrades)};
    });
}

Result<std::shared_ptr<const workspace::Backtest>> runToRedraw(const Flags& flags, const Progress& progress) {
    if (!flags.research.savedRun.empty()) {
        return workspace::openRun(flags.research.savedRun, progress).map([](const auto& run) { return run.backtest; });
    }
    return requestFrom(flags).and_then([&](const auto& request) { return workspace::runBacktest(request, progress); });
}

} // namespace

Status sweepCommand(const Flags& flags) {
    if (const auto problem = checkStudyUsage(flags)) {
        return report(*problem, Status::BadUsage);
    }
    const auto run = requestFrom(flags);
    if (!run || flags.research.list) {
        const auto knobs = run.and_then([](const auto& request) { return workspace::knobsOf(request); });
        return knobs ? deliver("-", knobsText(knobs->knobs)) : report(knobs.error());
    }
    const auto study = studyFrom(flags.research, *run);
    const auto shard = research::parseShard(flags.research.shard.value_or("1/1"));
    const auto objective = research::parseObjective(flags.research.objective);
    if (!study || !shard || !objective) {
        return report(!study ? study.error() : !shard ? shard.error() : objective.error(), Status::BadUsage);
    }
    const std::string partial = partialPathFor(flags.out);
    if (const auto problem = checkPlaces({{"--out", flags.out}, {"--out", partial}}, inputPathsOf(*run))) {
        return report(*problem, Status::BadUsage);
    }
    const auto sweep = runSweep(*study, *shard, partial, ProgressBar(Text::tr("Sweeping")).progress());
    if (!sweep) {
        return report(sweep.error());
    }
    warnAboutSweep(*sweep, flags);
    const Status status = deliver(flags.out, workspace::sweepCsv(sweep->table));
    if (status != Status::Done || flags.out == "-") {
        return status;
    }
    if (!partial.empty()) {
        QFile::remove(QString::fromStdString(partial));
    }
    return deliver("-", shard->count == 1 ? sweepText(sweep->table, *objective)
                                          : Text::tr("Shard {0}/{1}: {2} of {3} rows.", shard->number, shard->count,
                                                     sweep->table.rows.size(), sweep->table.rowsInAll) +
                                                "\n");
}

Status mergeCommand(const Flags& flags) {
    const auto objective = research::parseObjective(flags.research.objective);
    if (const auto problem =
            objective ? checkPlaces({{"--out", flags.out}}, flags.research.shards) : objective.error()) {
        return report(*problem, Status::BadUsage);
    }
    const auto table = workspace::mergeSweepFiles(flags.research.shards);
    if (!table) {
        return report(table.error());
    }
    warnAboutRows(*table);
    const Status status = deliver(flags.out, workspace::sweepCsv(*table));
    return status != Status::Done || flags.out == "-" ? status : deliver("-", sweepText(*table, *objective));
}

Status walkForwardCommand(const Flags& flags) {
    const ResearchFlags& own = flags.research;
    if (const auto problem = checkStudyUsage(flags)) {
        return report(*problem, Status::BadUsage);
    }
    const auto run = requestFrom(flags);
    if (!run) {
        return report(run.error());
    }
    const auto study = studyFrom(own, *run);
    const auto plan = walkPlanFrom(own);
    if (!study || !plan) {
        return report(study ? plan.error() : study.error(), Status::BadUsage);
    }
    if (const auto problem = checkPlaces({{"--out", own.windows}, {"--equity", own.equity}}, inputPathsOf(*run))) {
        return report(*problem, Status::BadUsage);
    }
    const auto walk = runWalkForward(*study, *plan, ProgressBar(Text::tr("Walking forward")).progress());
    if (!walk) {
        return report(walk.error());
    }
    const research::WalkForward& result = walk->result;
    std::ranges::for_each(result.warnings, warn);
    return std::max(
        {own.windows == "-" || own.equity == "-" ? Status::Done : deliver("-", walkText(result, plan->objective)),
         own.windows.empty() ? Status::Done : deliver(own.windows, workspace::walkCsv(result)),
         own.equity.empty() ? Status::Done : deliver(own.equity, workspace::walkEquityCsv(result))});
}

Status monteCarloCommand(const Flags& flags) {
    using Plan = research::MonteCarloPlan;
    const ResearchFlags& own = flags.research;
    if (const auto problem = own.savedRun.empty() ? checkStrategyGiven(flags) : std::nullopt) {
        return report(*problem, Status::BadUsage);
    }
    const auto run = runToRedraw(flags, ProgressBar(Text::tr("Backtesting")).progress());
    if (!run) {
        return report(run.error());
    }
    const sim::Report& outcome = (*run)->report;
    Plan plan{own.shuffle ? Plan::Method::Shuffle : Plan::Method::Resample, own.runs.value_or(Plan().runs), own.seed,
              own.length};
    if (own.lossLimit) {
        const auto limit = research::parseLossLimit(*own.lossLimit, outcome.settings.account.balance);
        if (!limit) {
            return report(limit.error(), Status::BadUsage);
        }
        plan.lossLimit = *limit;
    }
    const auto result = monteCarlo(tradeProfitsOf(**run), plan, workspace::threadsOrCores(own.jobs),
                                   ProgressBar(Text::tr("Drawing")).progress());
    if (!result) {
        return report(result.error());
    }
    std::ranges::for_each(outcome.notices, warn);
    std::ranges::for_each(outcome.warnings, warn);
    return deliver("-", flags.json ? workspace::monteCarloJson(*result, plan) : monteCarloText(*result));
}

} // namespace gb::cli
