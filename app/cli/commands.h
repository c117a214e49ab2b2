#pragma once

#include "app/cli/live_flags.h"
#include "app/cli/research_flags.h"
#include "app/cli/terminal.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

/// Each command, with its flags as they were typed.
namespace gb::cli {

struct DataFlags {
    std::vector<std::string> files;
    std::vector<std::string> rateFiles;
    bool demo = false;
    std::string symbol;
    std::string zone;
    std::vector<std::string> digits;
    std::vector<std::string> contractSizes;
    std::string columns;
    std::string dateOrder;
    std::string stamps;
    std::string times;
    std::string badRows;
    std::string workspace; ///< Whose imported history is used when there are no files.
};

struct RunFlags {
    std::string from;
    std::string to;
    std::optional<double> balance;
    std::string currency;
    std::optional<double> leverage;
    std::optional<int> spread;
    int minSpread = 0;
    int slippage = 0;
    double commission = 0;
    double swapLong = 0;
    double swapShort = 0;
    std::optional<double> quoteRate;
    bool noDrawdownPause = false;
    std::array<std::string, 5> losses; ///< In the order of `workspace::lossFlags`.
};

/// Each is a file, or `-` for stdout.
struct OutputFlags {
    std::string trades;
    std::string report;
    std::string html;
    std::string log;
    std::string save;
    std::string logFrom;
    std::string logTo;
    bool logChangesOnly = false;
};

struct ReplayFlags {
    std::string at;
    std::string tick;
    std::string checkpoint;
    std::string saveCheckpoint;
    bool list = false;
};

struct JournalFlags {
    std::string source = "backtest";
    std::optional<std::string> playbook;
    std::optional<std::string> symbol;
    std::optional<std::string> run;
    std::string csv;
    std::vector<std::string> add; ///< Run files to keep first.
};

struct RulesFlags {
    std::string path;
    std::string calendar;
    std::string calendarZone;
};

struct AdviceFlags {
    std::string question;
    std::string reply; ///< A file with an answer from any chat.
    std::string out;
    bool printPrompt = false;
    bool continues = false;
    bool apply = false;
    bool acceptGuarded = false;
};

struct Flags {
    std::string workspace;
    std::string playbook;
    std::string example;
    RulesFlags rules;
    DataFlags data;
    RunFlags run;
    OutputFlags outputs;
    bool keepRun = false;
    JournalFlags journal;
    AdviceFlags advice;
    std::vector<std::string> runFiles;
    ReplayFlags replay;
    LiveFlags live;
    ResearchFlags research;
    std::string out = "-";
    bool json = false;
    std::string timeframe;
    std::string indicator;
    std::vector<std::string> params;
    std::string onConflict;
    std::string deleted;
};

Status backtestCommand(const Flags& flags);
Status replayCommand(const Flags& flags);
Status diffCommand(const Flags& flags);
Status sweepCommand(const Flags& flags);
Status mergeCommand(const Flags& flags);
Status walkForwardCommand(const Flags& flags);
Status monteCarloCommand(const Flags& flags);
Status journalCommand(const Flags& flags);
Status liveCommand(const Flags& flags);
Status serveCommand(const Flags& flags);
Status killCommand(const Flags& flags);
Status daysCommand(const Flags& flags);
Status buildCommand(const Flags& flags);
Status refineCommand(const Flags& flags);
Status lintCommand(const Flags& flags);
Status formatCommand(const Flags& flags);
Status examplesCommand(const Flags& flags);
Status inspectCommand(const Flags& flags);
Status importCommand(const Flags& flags);
Status historyCommand(const Flags& flags);
Status barsCommand(const Flags& flags);
Status indicatorCommand(const Flags& flags);

} // namespace gb::cli
