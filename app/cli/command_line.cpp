#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/cli/flag_groups.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/workspace/environment.h"

namespace gb::cli {
namespace {

using Command = Status (*)(const Flags&);

struct Commands {
    CLI::App& app;
    Flags flags;
    Command chosen = nullptr;

    CLI::App& add(const std::string& name, Command run, const std::string& purpose, const std::string& example) {
        CLI::App& command = *app.add_subcommand(name, purpose);
        command.footer(Text::tr("Example:\n  glassbox-cli {0} {1}", name, example));
        command.callback([this, run] { chosen = run; });
        addWorkspace(command);
        return command;
    }

    void addWorkspace(CLI::App& command) {
        command.add_option("--workspace", flags.workspace, Text::tr("Replaces the per-user data folder"))
            ->type_name("DIR");
    }

    void addBacktestInputs(CLI::App& command) {
        auto* playbook =
            command.add_option("--playbook", flags.playbook, Text::tr("A playbook-v1 file"))->type_name("FILE");
        command
            .add_option("--example", flags.example, Text::tr("A shipped playbook instead; --demo alone runs the first"))
            ->type_name("ID")
            ->excludes(playbook);
        addRulesFlags(command, flags.rules);
        addRunFlags(command, flags);
        command
            .add_flag("--no-drawdown-pause", flags.run.noDrawdownPause,
                      Text::tr("Go on entering past risk.max_drawdown_pct"))
            ->group(Text::tr("Period, account and costs"));
    }

    void addBacktest() {
        CLI::App& command =
            add("backtest", backtestCommand, Text::tr("Run a playbook or a rulebook on history and print a summary"),
                "--playbook my.json --data XAUUSD_M5.csv --tz ny+7 --commission 7 --trades trades.csv");
        addBacktestInputs(command);
        addLossFlags(command, flags.run);
        addOutputFlags(command, flags.outputs);
        command.add_option("--save", flags.outputs.save, Text::tr("The whole run, for replay, diff and Review"))
            ->type_name("F.gbrun")
            ->group(Text::tr("Outputs"));
        command.add_flag("--journal", flags.keepRun, Text::tr("Keep the run in the workspace, and journal its trades"))
            ->group(Text::tr("Outputs"));
    }

    void addSweeps() {
        ResearchFlags& own = flags.research;
        CLI::App& sweep = add("sweep", sweepCommand, Text::tr("Backtest every combination of some numbers"),
                              "--playbook my.json --data XAUUSD_M5.csv --vary ind.fast.period=10:30:5 --out sweep.csv");
        CLI::App& merge = add("merge", mergeCommand, Text::tr("Join the shards of a sweep, and rank its rows"),
                              "shard-*.csv --out sweep.csv");
        CLI::App& walk =
            add("walk-forward", walkForwardCommand, Text::tr("Choose numbers on past bars, and test them on the next"),
                "--playbook my.json --data XAUUSD_M5.csv --vary ind.fast.period=10:30:5 --train 6m --test 1m");
        for (CLI::App* command : {&sweep, &walk}) {
            addBacktestInputs(*command);
            addRepeatable(*command, "--vary", own.vary, Text::tr("A number and its range, or its values as PATH=A,B,C"))
                ->type_name("PATH=FROM:TO:STEP");
            auto* random = addCount(*command, "--random", own.random, 1, Text::tr("Try only so many, drawn at random"));
            addCount(*command, "--seed", own.seed, 0, Text::tr("For --random (1)"))->needs(random);
            addCount(*command, "--jobs", own.jobs, 0, Text::tr("Threads; else one for each core"));
            addCount(*command, "--memory", own.megabytes, 0, Text::tr("The most for indicator columns kept for reuse"))
                ->type_name("MB");
        }
        sweep.add_flag("--list", own.list, Text::tr("List the numbers that can be varied"));
        sweep.add_option("--shard", own.shard, Text::tr("Run only one part of N, from 1/N"))->type_name("I/N");
        merge.add_option("shards", own.shards, Text::tr("Every shard's file"))->type_name("F.csv")->required();
        for (CLI::App* command : {&sweep, &merge}) {
            command->add_option("--out", flags.out, Text::tr("A row for each combination, as CSV; else stdout"))
                ->type_name("FILE");
        }
        for (CLI::App* command : {&sweep, &merge, &walk}) {
            command
                ->add_option("--by", own.objective,
                             Text::tr("Rank by net_profit (the default), sharpe, profit_factor, recovery or average_r"))
                ->type_name("FIGURE");
        }
        walk.add_option("--train", own.training, Text::tr("The length to choose on, such as 90d, 12w, 6m or 2y"))
            ->type_name("LENGTH")
            ->required();
        walk.add_option("--test", own.test, Text::tr("The length to test on, and to move on by"))
            ->type_name("LENGTH")
            ->required();
        walk.add_flag("--anchored", own.anchored, Text::tr("Start every training window at the first bar"));
        addCount(walk, "--min-trades", own.leastTrades, 0,
                 Text::tr("Choose no combination with fewer in training (1)"));
        walk.add_option("--out", own.windows, Text::tr("A row for each window, as CSV; - is stdout"))
            ->type_name("FILE");
        walk.add_option("--equity", own.equity, Text::tr("The joined tests' daily equity, as CSV; - is stdout"))
            ->type_name("FILE");
    }

    void addMonteCarlo() {
        ResearchFlags& own = flags.research;
        CLI::App& command =
            add("monte-carlo", monteCarloCommand, Text::tr("Redraw a run's trades, to see what other luck could bring"),
                "my.gbrun --loss-limit 10%");
        addBacktestInputs(command);
        const auto inputs = command.get_options([](const CLI::Option* option) {
            return option->get_name() != "--help" && option->get_name() != "--workspace";
        });
        auto* run = command.add_option("run", own.savedRun, Text::tr("A saved run, in place of a playbook and data"))
                        ->type_name("F.gbrun");
        // Named in no help, where every flag would repeat it.
        run->each([inputs](const std::string& /*path*/) {
            for (const CLI::Option* input : inputs) {
                if (input->count() > 0) {
                    throw CLI::ValidationError(Text::tr("{0} cannot change a saved run.", input->get_name()));
                }
            }
        });
        addCount(command, "--runs", own.runs, 1, Text::tr("How many times to draw (10000)"));
        addCount(command, "--length", own.length, 1, Text::tr("Trades in each draw; else as many as there were"));
        command.add_flag("--shuffle", own.shuffle, Text::tr("Only reorder the trades, drawing none twice"));
        command.add_option("--loss-limit", own.lossLimit, Text::tr("Money, or a share of the balance such as 10%"))
            ->type_name("LOSS");
        addCount(command, "--seed", own.seed, 0, Text::tr("The same seed gives the same draws (1)"));
        addCount(command, "--jobs", own.jobs, 0, Text::tr("Threads; else one for each core"));
        command.add_flag("--json", flags.json, Text::tr("Print the figures as JSON"));
    }

    void addJournal() {
        CLI::App& command = add("journal", journalCommand, Text::tr("Print the figures of the kept runs' trades"),
                                "--playbook trend-pullback --csv journal.csv");
        JournalFlags& own = flags.journal;
        command.add_option("--add", own.add, Text::tr("Keep these saved runs first"))->type_name("F.gbrun");
        command.add_option("--source", own.source, Text::tr("backtest (the default), paper, live, manual or practice"))
            ->type_name("NAME");
        command.add_option("--playbook", own.playbook, Text::tr("Only this playbook's trades"))->type_name("ID");
        command.add_option("--symbol", own.symbol, Text::tr("Only this symbol's"))->type_name("NAME");
        command.add_option("--run", own.run, Text::tr("Only those of the kept run with this number"))->type_name("N");
        command.add_flag("--json", flags.json, Text::tr("Print the figures and every entry as JSON"));
        command.add_option("--csv", own.csv, Text::tr("The entries as CSV; - is stdout"))->type_name("FILE");
    }

    void addAdviceCommands() {
        AdviceFlags& own = flags.advice;
        CLI::App& build = add("build", buildCommand, Text::tr("Have an AI write a playbook, and test it"),
                              "\"Buy gold when H1 RSI crosses above 30\" --data XAUUSD_M5.csv --out my.json");
        build.add_option("description", own.question, Text::tr("The strategy, in your own words"))->type_name("TEXT");
        CLI::App& refine = add("refine", refineCommand, Text::tr("Ask an AI about a playbook, and test its proposal"),
                               "\"Why so many stops?\" --playbook my.json --data XAUUSD_M5.csv");
        refine.add_option("question", own.question, Text::tr("What to look into"))->type_name("TEXT");
        auto* playbook =
            refine.add_option("--playbook", flags.playbook, Text::tr("A playbook-v1 file"))->type_name("FILE");
        refine.add_option("--example", flags.example, Text::tr("A shipped playbook instead"))
            ->type_name("ID")
            ->excludes(playbook);
        auto* apply = refine.add_flag("--apply", own.apply,
                                      Text::tr("Save the proposal as a new version; with no question, the last one"));
        refine.add_flag("--accept-guarded", own.acceptGuarded,
                        Text::tr("Accept changes to risk, size, stops, autonomy and the like"));
        for (CLI::App* command : {&build, &refine}) {
            auto* out = command->add_option("--out", own.out, Text::tr("Write the playbook here; - is stdout"));
            auto* reply = command->add_option("--reply", own.reply, Text::tr("Check a reply from any chat instead"));
            auto* json = command->add_flag("--json", flags.json, Text::tr("Print the reply and the evidence as JSON"));
            auto* print = command->add_flag("--print-prompt", own.printPrompt, Text::tr("Print it, and send nothing"));
            print->excludes(out->type_name("FILE"), reply->type_name("FILE"), json);
            if (command == &refine) {
                print->excludes(apply);
            }
            command->add_flag("--continue", own.continues, Text::tr("Send the chat so far too"));
            addRunFlags(*command, flags);
        }
    }

    void addRunCommands() {
        CLI::App& replay =
            add("replay", replayCommand, Text::tr("Print a saved run's conversation at one tick, or step through it"),
                "my.gbrun --at 2025-02-04T14:15");
        replay.add_option("run", flags.runFiles, Text::tr("A saved run"))
            ->type_name("F.gbrun")
            ->required()
            ->expected(1);
        ReplayFlags& own = flags.replay;
        auto* at = replay.add_option("--at", own.at, Text::tr("The tick at this time, UTC unless it says otherwise"))
                       ->type_name("TIME");
        auto* tick = replay.add_option("--tick", own.tick, Text::tr("The tick of this number, from 1"))
                         ->type_name("N")
                         ->excludes(at);
        replay.add_option("--checkpoint", own.checkpoint, Text::tr("Restore this checkpoint, and step on from it"))
            ->type_name("NAME")
            ->excludes(at, tick);
        replay
            .add_option("--save-checkpoint", own.saveCheckpoint,
                        Text::tr("Name the tick of --at or --tick, in the file"))
            ->type_name("NAME");
        replay.add_flag("--list", own.list, Text::tr("List the file's checkpoints and bookmarks"));
        replay.add_flag("--json", flags.json,
                        Text::tr("Print JSON: a tick's events and the state after it, or the list"));
        addOutputFlags(replay, flags.outputs);

        CLI::App& diff = add("diff", diffCommand, Text::tr("Find the first tick at which two runs decide differently"),
                             "before.gbrun after.gbrun");
        diff.add_option("runs", flags.runFiles, Text::tr("Two saved runs"))
            ->type_name("F.gbrun")
            ->required()
            ->expected(2);
    }

    static std::string terminalGroup() { return Text::tr("Terminal, whose token is in GLASSBOX_MT5_TOKEN"); }

    std::array<CLI::Option*, 2> addTerminalPorts(CLI::App& command, int least) {
        const auto addPort = [&](const std::string& name, int& port, const std::string& help) {
            return addCount(command, name, port, least, help)->type_name("PORT")->group(terminalGroup());
        };
        return {addPort("--command-port", flags.live.commandPort, Text::tr("The Expert Advisor's (5555)")),
                addPort("--event-port", flags.live.eventPort, Text::tr("The Expert Advisor's (5556)"))};
    }

    void addLive() {
        CLI::App& command = add("live", liveCommand, Text::tr("Run armed playbooks on MetaTrader 5, or on paper"),
                                "--arm my.json --autonomy semi_auto --tz ny+7");
        LiveFlags& own = flags.live;
        addRepeatable(command, "--arm", own.arm, Text::tr("A playbook to arm; it stays armed across restarts"))
            ->type_name("FILE");
        command.add_option("--example", flags.example, Text::tr("A shipped playbook to arm"))->type_name("ID");
        addRulesFlags(command, flags.rules)->remove_needs(command.get_option("--rules"));
        command
            .add_option("--autonomy", own.autonomy,
                        Text::tr("signal_only (the default), semi_auto or full_auto (the default on paper)"))
            ->type_name("LEVEL");
        addRepeatable(command, "--on", own.symbols, Text::tr("A symbol to arm on, in place of the playbook's"))
            ->type_name("SYMBOL");
        command
            .add_option("--confirm-real", own.confirmedLogin,
                        Text::tr("Allows trading the real account with this login"))
            ->type_name("LOGIN");
        addRepeatable(command, "--disarm", own.disarm, Text::tr("A playbook that is to open nothing more"))
            ->type_name("ID");
        command.add_flag("--paper", own.paper, Text::tr("Trade on paper, at the terminal's quotes"));
        addTerminalPorts(command, 0); // A replay uses no port, and takes 0.
        command
            .add_option("--timeframe", flags.timeframe,
                        Text::tr("The base bars of a symbol that is new to the workspace (M1)"))
            ->type_name("TF")
            ->group(terminalGroup());
        addRunFlags(command, flags);
        for (const char* unused : {"--spread", "--min-spread", "--rate-data"}) {
            command.remove_option(command.get_option(unused));
        }
        addNumber<double>(command, "--speed", own.speed,
                          Text::tr("Of a replay, in times real time; else as fast as it goes"))
            ->group(Text::tr("Data"));
    }

    void addServe() {
        CLI::App& command = add("serve", serveCommand, Text::tr("Serve the REST API on 127.0.0.1"), "--port 8765");
        LiveFlags& own = flags.live;
        addCount(command, "--port", own.apiPort, 0, Text::tr("0 takes any that is free (8765)"));
        auto* paper = command.add_flag("--paper", own.paper,
                                       Text::tr("Arm at the terminal's quotes, and not on the synthetic demo market"));
        for (CLI::Option* port : addTerminalPorts(command, 1)) {
            port->needs(paper);
        }
        command.add_option("--tz", flags.data.zone, Text::tr("The server's clock"))
            ->type_name("ZONE")
            ->needs(paper)
            ->group(terminalGroup());
    }

    void addLiveHelpers() {
        CLI::App& kill =
            add("kill", killCommand, Text::tr("Stop all entries, and close what the live engine holds"), "--wait 60");
        kill.add_flag("--reset", flags.live.reset, Text::tr("Turn the kill switch off again"));
        addNumber<double>(kill, "--wait", flags.live.waitSeconds, Text::tr("How long to wait for the broker (30)"))
            ->type_name("SECONDS");

        CLI::App& days =
            add("days", daysCommand, Text::tr("List the recorded days of live trading, or save one for Review"),
                "12 --save tuesday.gbrun");
        auto* day = days.add_option("day", flags.live.day, Text::tr("A number from the list"))->type_name("N");
        day->needs(days.add_option("--save", flags.outputs.save, Text::tr("Where to save it"))
                       ->type_name("F.gbrun")
                       ->needs(day));
        days.add_flag("--paper", flags.live.paper, Text::tr("The days of paper trading"));
    }

    void addPlaybookCommands() {
        CLI::App& lint =
            add("lint", lintCommand,
                Text::tr("Tell what is wrong with a playbook or rulebook; with data, measure a playbook too"),
                "my.json --data XAUUSD_M5.csv");
        lint.add_option("playbook", flags.playbook, Text::tr("A playbook-v1 file, or a rulebook (.yaml)"))
            ->type_name("FILE")
            ->required();
        lint.add_flag("--json", flags.json, Text::tr("Print the findings as JSON"));
        addRunFlags(lint, flags);
        lint.add_flag("--no-drawdown-pause", flags.run.noDrawdownPause)
            ->group(""); // Always so; accepted so that a backtest's flags can be reused.

        CLI::App& format =
            add("format", formatCommand, Text::tr("Write a playbook again with even indentation, losing nothing"),
                "my.json --out my.json");
        format.add_option("playbook", flags.playbook, Text::tr("A playbook-v1 file"))->type_name("FILE")->required();
        format.add_option("--out", flags.out, Text::tr("Where to write it; else stdout"))->type_name("FILE");

        CLI::App& examples = add("examples", examplesCommand,
                                 Text::tr("List the shipped playbooks and rulebooks, or print one to start from"),
                                 "trend-pullback > my.json");
        examples.add_option("id", flags.example, Text::tr("The example to print"))->type_name("ID");
    }

    void addDataCommands() {
        CLI::App& inspect =
            add("inspect", inspectCommand, Text::tr("Tell how a price file is read, and what is odd in it"),
                "XAUUSD_M5.csv --tz ny+7");
        CLI::App& store = add("import", importCommand, Text::tr("Merge price files into the workspace's history"),
                              "XAUUSD_2023.csv XAUUSD_2024.csv --tz ny+7");
        store.add_option("--on-conflict", flags.onConflict, Text::tr("For bars that are stored with other values"))
            ->check(CLI::IsMember({"refuse", "keep", "replace"}).description(""))
            ->type_name("refuse|keep|replace");
        for (CLI::App* command : {&inspect, &store}) {
            command->add_option("files", flags.data.files, Text::tr("Bars or ticks, as text"))
                ->type_name("[SYMBOL=]FILE")
                ->required();
            addReadingFlags(*command, flags.data);
        }
        CLI::App& history = add("history", historyCommand, Text::tr("List the imported history, or delete a symbol's"),
                                "--delete XAUUSD");
        history.add_option("--delete", flags.deleted, Text::tr("Delete this symbol's bars"))->type_name("SYMBOL");
        for (CLI::App* command : {&inspect, &store, &history}) {
            command->add_flag("--json", flags.json, Text::tr("Print JSON"));
        }
    }

    void addTableCommands() {
        CLI::App& indicator = add("indicator", indicatorCommand, Text::tr("Print an indicator's values as CSV"),
                                  "--name RSI --timeframe H1 --param period=14 --data XAUUSD_M5.csv");
        indicator.add_option("--name", flags.indicator, Text::tr("The indicator, such as RSI"))
            ->type_name("NAME")
            ->required();
        addRepeatable(indicator, "--param", flags.params, Text::tr("One of its parameters"))->type_name("KEY=VALUE");
        CLI::App& bars = add("bars", barsCommand, Text::tr("Print bars as CSV, in UTC"),
                             "--timeframe H4 --data XAUUSD_M5.csv --tz ny+7");
        for (CLI::App* command : {&indicator, &bars}) {
            command
                ->add_option("--timeframe", flags.timeframe,
                             Text::tr("M1, M5, M15, M30, H1, H4, D1 or W1; else the data's own"))
                ->type_name("TF");
            addDataFlags(*command, flags.data);
        }
    }
};

Status explainUsage(CLI::App& app, const CLI::ParseError& error) {
    if (!app.get_subcommands().empty()) {
        return report({.cause = std::string(error.what()) + (std::string_view(error.what()).ends_with('.') ? "" : "."),
                       .remedy = Text::tr("See glassbox-cli {0} --help.", app.get_subcommands().front()->get_name())},
                      Status::BadUsage);
    }
    std::vector<std::string> names;
    for (const CLI::App* command : app.get_subcommands({})) {
        names.push_back(command->get_name());
    }
    const std::vector<std::string> unknown = app.remaining();
    const std::string word = unknown.empty() ? "" : unknown.front();
    return report({.cause = word.empty() ? Text::tr("No command is given.")
                                         : Text::tr("There is no command {0}.", inQuotes(word)),
                   .remedy = suggestion(word, names) + " " + Text::tr("See glassbox-cli --help.")},
                  Status::BadUsage);
}

} // namespace

Status runCommandLine(std::vector<std::string> arguments) {
    CLI::App app(Text::tr("Glassbox: backtest, check and trade playbooks, with no display."), "glassbox-cli");
    app.allow_windows_style_options(false);
    app.get_formatter()->column_width(32);
#if CLI11_VERSION_MAJOR * 100 + CLI11_VERSION_MINOR >= 206
    app.get_formatter()->enable_footer_formatting(false); // An example that is wrapped cannot be pasted.
#endif
    app.set_version_flag("--version", "glassbox-cli " + workspace::version());
    app.require_subcommand(1);
    Commands commands{app};
    commands.addWorkspace(app);
    commands.addBacktest();
    commands.addRunCommands();
    commands.addSweeps();
    commands.addMonteCarlo();
    commands.addJournal();
    commands.addLive();
    commands.addLiveHelpers();
    commands.addServe();
    commands.addPlaybookCommands();
    commands.addAdviceCommands();
    commands.addDataCommands();
    commands.addTableCommands();
    app.footer(Text::tr("Example:\n  glassbox-cli backtest --demo"));
    try {
        std::ranges::reverse(arguments); // CLI11 takes them from the back.
        app.parse(arguments);
    } catch (const CLI::Success& success) {
        app.exit(success);
        return Status::Done;
    } catch (const CLI::ParseError& error) {
        return explainUsage(app, error);
    }
    commands.flags.data.workspace = commands.flags.workspace;
    return commands.chosen(commands.flags);
}

} // namespace gb::cli
