#pragma once

#include "core/playbook/load.h"
#include "core/sim/replay.h"
#include "core/sim/report.h"
#include "core/sim/timeline.h"
#include "core/workspace/data.h"

namespace gb::rulebook {
struct Calendar;
} // namespace gb::rulebook

namespace gb::workspace {

struct RulesRequest {
    /// A new text of the rulebook, in force from the first tick at or after `from`.
    struct Change {
        UtcSeconds from = 0;
        std::string source;
    };

    std::string path;   ///< UTF-8.
    std::string source; ///< If it is not empty, this is run, and the path is only its name.
    std::string calendarPath;
    std::string calendarZone;                           ///< For a calendar whose times have no offsets.
    std::shared_ptr<const rulebook::Calendar> calendar; ///< If it is not null, this is used in place of the file.
    std::vector<Change> changes;                        ///< In time order.
};

struct BacktestRequest {
    std::string playbookPath; ///< UTF-8, or an example's path.
    DataRequest data;
    sim::Settings settings;
    bool forReview = false;            ///< Keeps what a chart and its explanations need.
    std::string playbookSource;        ///< If it is not empty, this is run, and the path is only its name.
    std::optional<RulesRequest> rules; ///< They gate the playbook; without one, their models trade.

    [[nodiscard]] bool hasPlaybook() const { return !playbookPath.empty() || !playbookSource.empty(); }
};

struct StoredRun;

/// A finished backtest. It never changes, so any thread may read it.
struct Backtest {
    BacktestRequest request;
    std::shared_ptr<const playbook::Playbook> playbook; ///< For a rulebook that trades alone, its stand-in.
    std::vector<document::Finding> lintWarnings;
    std::vector<std::shared_ptr<const History>> histories; ///< One for each of the report's symbols.
    std::vector<sim::Timeline> timelines;                  ///< Likewise, if it is for review.
    std::shared_ptr<const sim::Replay> replay;             ///< Only for review, and not for a stored run.
    std::shared_ptr<const StoredRun> stored;               ///< Only for a saved run that no longer reproduces.
    sim::Report report;
    std::vector<std::string> whyNoTrade; ///< With no trade: the rules or refusals that stopped it, as sentences.
    UtcSeconds completedAt = 0;
    double loadSeconds = 0;
    double engineSeconds = 0;                      ///< Indicators, simulation and metrics.
    std::shared_ptr<const rulebook::Regime> rules; ///< Null without a rulebook.
    std::vector<document::Finding> rulesWarnings;  ///< Of its first version.
};

/// Reads the playbook and the data, and runs one on the other. It blocks, so a window calls it through a job.
Result<std::shared_ptr<const Backtest>> runBacktest(const BacktestRequest& request, const Progress& progress = {});

/// The same for a playbook and data that have been read already.
Result<Backtest> runLoaded(const BacktestRequest& request, playbook::Loaded playbook, const LoadedData& data,
                           const Progress& progress = {});

/// The request's playbook, or its rulebook's stand-in; any error in it is a problem.
Result<playbook::Loaded> playbookOf(const BacktestRequest& request);

} // namespace gb::workspace
