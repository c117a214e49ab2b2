#include "app/cli/layout.h"
#include "app/cli/live_console.h"
#include "app/cli/options.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/rulebook/regime.h"
#include "core/sim/models.h"
#include "core/workspace/environment.h"
#include "core/workspace/live/connection.h"
#include "core/workspace/live/days.h"
#include "core/workspace/live/kill_switch.h"
#include "core/workspace/log_file.h"
#include "core/workspace/playbooks.h"
#include "core/workspace/rulebooks.h"
#include "core/workspace/runs/run_file.h"

#include <QFileInfo>

#include <charconv>

namespace gb::cli {
namespace {

using playbook::Autonomy;
using Playbooks = std::vector<std::shared_ptr<const playbook::Playbook>>;
using ArmedRules = std::shared_ptr<const rulebook::Rulebook>;

bool isReplay(const Flags& flags) {
    return flags.data.demo || !flags.data.files.empty();
}

std::optional<std::int64_t> wholeIn(const std::string& text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::optional<Problem> checkUsage(const Flags& flags) {
    const LiveFlags& own = flags.live;
    const RunFlags& run = flags.run;
    const DataFlags& data = flags.data;
    const bool arms = !own.arm.empty() || !flags.example.empty() || !flags.rules.path.empty();
    const auto problem = [](std::string cause, std::string remedy) {
        return Problem{.cause = std::move(cause), .remedy = std::move(remedy)};
    };
    if (!isReplay(flags) &&
        (own.speed || !run.from.empty() || !run.to.empty() || !run.currency.empty() || run.leverage || run.quoteRate ||
         !data.symbol.empty() || !data.digits.empty() || !data.contractSizes.empty())) {
        return problem(Text::tr("A flag is given that only a replay takes."),
                       Text::tr("Add --demo or --data, or leave it out. On a terminal, --on chooses the symbols."));
    }
    if (isReplay(flags) && (!arms || !own.disarm.empty() || !flags.timeframe.empty())) {
        return problem(Text::tr("A replay starts with nothing armed, and runs on its data's own timeframe."),
                       Text::tr("Give --arm, --example or --rules, and neither --disarm nor --timeframe."));
    }
    if (!arms && (!own.autonomy.empty() || !own.symbols.empty() || !own.confirmedLogin.empty())) {
        return problem(Text::tr("--autonomy, --on and --confirm-real are for the playbooks that are being armed."),
                       Text::tr("Add --arm."));
    }
    if (!own.confirmedLogin.empty() && !wholeIn(own.confirmedLogin)) {
        return problem(Text::tr("{0} is not a login.", inQuotes(own.confirmedLogin)),
                       Text::tr("Give --confirm-real the account's number."));
    }
    if (!flags.timeframe.empty() && !parseTimeframe(flags.timeframe)) {
        return problem(Text::tr("{0} is not a timeframe.", inQuotes(flags.timeframe)),
                       suggestion(flags.timeframe, timeframeNames()));
    }
    constexpr double most = 1e9;
    if (own.speed.value_or(1) < 0.01 || run.slippage < 0 || run.commission < 0 || run.balance.value_or(1) < 0.01 ||
        std::max({run.commission, run.balance.value_or(0) / 1'000, std::abs(run.swapLong), std::abs(run.swapShort)}) >
            most) {
        return problem(Text::tr("--speed, --balance or a cost is out of range."),
                       Text::tr("Speed and balance start at 0.01, and slippage and commission at 0."));
    }
    return std::nullopt;
}

/// Whatever the playbook's file says, nothing reaches a broker unless the user asks for it.
Result<Autonomy> autonomyOf(const Flags& flags) {
    if (flags.live.autonomy.empty()) {
        return flags.live.paper || isReplay(flags) ? Autonomy::FullAuto : Autonomy::SignalOnly;
    }
    std::vector<std::string> names;
    for (const Autonomy level : {Autonomy::SignalOnly, Autonomy::SemiAuto, Autonomy::FullAuto}) {
        if (names.emplace_back(live::nameOf(level)) == flags.live.autonomy) {
            return level;
        }
    }
    return fail(Text::tr("{0} is not a level of autonomy.", inQuotes(flags.live.autonomy)),
                suggestion(flags.live.autonomy, names));
}

/// A file is reloaded from there, perhaps by a program that was started in another folder.
std::string wholePath(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).absoluteFilePath().toStdString();
}

/// Null without `--rules`.
Result<ArmedRules> rulebookOf(const Flags& flags) {
    const auto request = rulesRequest(flags.rules);
    if (!request) {
        return nullptr;
    }
    return workspace::openRunnableRulebook(wholePath(request->path)).map([&](const rulebook::Loaded& loaded) {
        if (!loaded.findings.empty()) {
            warn(Text::tr("{0} has warnings; glassbox-cli lint shows them.", request->path));
        }
        return loaded.rulebook;
    });
}

Result<Playbooks> playbooksOf(const Flags& flags) {
    std::vector<std::string> paths;
    paths.reserve(flags.live.arm.size() + 1);
    std::ranges::transform(flags.live.arm, std::back_inserter(paths), wholePath);
    if (!flags.example.empty()) {
        const auto path = examplePath(flags.example);
        if (!path) {
            return fail(path.error());
        }
        paths.push_back(*path);
    }
    Playbooks playbooks;
    for (const std::string& path : paths) {
        const auto loaded = workspace::openRunnablePlaybook(path);
        if (!loaded) {
            return fail(loaded.error());
        }
        if (std::ranges::any_of(playbooks, [&](const auto& other) { return other->id == loaded->playbook->id; })) {
            return fail(
                {.file = path,
                 .cause = Text::tr("Another of these playbooks has the id {0}.", inQuotes(loaded->playbook->id)),
                 .remedy = Text::tr("Give each an id of its own.")});
        }
        if (!loaded->findings.empty()) {
            warn(Text::tr("{0} has warnings; glassbox-cli lint shows them.", path));
        }
        playbooks.push_back(loaded->playbook);
    }
    return playbooks;
}

/// The data, once it has passed a backtest's checks.
Result<void> addReplay(const Flags& flags, const std::shared_ptr<const playbook::Playbook>& first,
                       workspace::LiveOptions& options) {
    const auto data = dataRequest(flags.data).and_then([&](const workspace::DataRequest& request) {
        return workspace::loadData(request, first->symbols, ProgressBar(Text::tr("Reading")).progress());
    });
    if (!data) {
        return fail(data.error());
    }
    std::ranges::for_each(data->warnings, warn);
    return sim::Scenario::prepare(first, data->markets, options.simulated).map([&](const sim::Scenario& scenario) {
        std::ranges::for_each(scenario.warnings(), warn);
        options.replayed = scenario.markets().traded;
    });
}

Result<workspace::LiveOptions> optionsOf(const Flags& flags, const Playbooks& playbooks, const ArmedRules& rules) {
    const auto simulated = runSettings(flags.run);
    if (!simulated) {
        return fail(simulated.error());
    }
    workspace::LiveOptions options{.folder = workspace::workspaceFolder(flags.workspace),
                                   .paper = flags.live.paper,
                                   .commandPort = flags.live.commandPort,
                                   .eventPort = flags.live.eventPort,
                                   .zone = flags.data.zone,
                                   .base = parseTimeframe(flags.timeframe).value_or(Timeframe::M1),
                                   .speed = flags.live.speed.value_or(0),
                                   .simulated = *simulated};
    if (!flags.rules.calendar.empty()) {
        auto calendar = workspace::openCalendar(flags.rules.calendar, flags.rules.calendarZone);
        if (!calendar) {
            return fail(calendar.error());
        }
        options.calendar = std::make_shared<const rulebook::Calendar>(std::move(*calendar));
    }
    if (isReplay(flags)) {
        return addReplay(flags, playbooks.empty() ? sim::standInFor(*rules) : playbooks.front(), options).map([&] {
            return options;
        });
    }
    options.token = workspace::awaitToken(options.folder);
    if (options.token.empty()) {
        return fail(
            Text::tr("There is no token for the terminal."),
            Text::tr("Set GLASSBOX_MT5_TOKEN to the one in the Expert Advisor's inputs, or practise with --demo."));
    }
    return options;
}

void sayWhatIsLeft(const live::Status& status, bool replay) {
    if (status.instances.empty()) {
        return;
    }
    deliver("-", describe(status));
    const bool atBroker = std::ranges::any_of(status.instances, [&](const live::InstanceStatus& each) {
        return each.order && each.proposal == 0 && !status.paper && each.autonomy != Autonomy::SignalOnly;
    });
    if (atBroker && !replay) {
        warn(Text::tr("What is held keeps its stop and target at the broker, but nothing manages it until glassbox-cli "
                      "live runs again."));
    }
}

} // namespace

Status liveCommand(const Flags& flags) {
    const auto autonomy = autonomyOf(flags);
    if (const auto problem = autonomy ? checkUsage(flags) : autonomy.error()) {
        return report(*problem, Status::BadUsage);
    }
    const auto rules = rulebookOf(flags);
    const auto playbooks = rules.and_then([&](const ArmedRules& /*read*/) { return playbooksOf(flags); });
    const auto options = playbooks.and_then([&](const Playbooks& all) { return optionsOf(flags, all, *rules); });
    if (!options) {
        return report(options.error());
    }
    const workspace::LogFile log(options->folder);
    const auto started = workspace::LiveSession::start(*options);
    if (!started) {
        return report(started.error());
    }
    workspace::LiveSession& session = **started;
    if (playbooks->empty() && !*rules && flags.live.disarm.empty() && session.status()->instances.empty()) {
        return report({.cause = Text::tr("Nothing is armed."), .remedy = Text::tr("Arm a playbook with --arm.")});
    }
    std::vector<std::string> symbols = flags.live.symbols;
    if (symbols.empty()) {
        std::ranges::transform(options->replayed, std::back_inserter(symbols),
                               [](const auto& each) { return each->symbol.name; });
    }
    if (!isReplay(flags)) {
        deliver("-",
                Text::tr("Waiting for the terminal on ports {0} and {1}.", options->commandPort, options->eventPort) +
                    "\n");
    } else if (options->replayed.front()->synthetic) {
        deliver("-", Text::tr("The demo market is synthetic: its results say nothing of real markets.") + "\n");
    }
    LiveConsole console(session);
    for (const std::string& id : flags.live.disarm) {
        console.expect(session.disarm(id));
    }
    // A rulebook that is given alone trades its models.
    for (const auto& playbook : playbooks->empty() && *rules ? Playbooks{nullptr} : *playbooks) {
        console.expect(
            session.armUnder(*rules, playbook, *autonomy, symbols, wholeIn(flags.live.confirmedLogin).value_or(0)));
    }
    const Status status = console.run();
    sayWhatIsLeft(*session.status(), isReplay(flags));
    return status;
}

Status killCommand(const Flags& flags) {
    using Engine = workspace::KillReport::Engine;
    const std::string folder = workspace::workspaceFolder(flags.workspace);
    // A slip in the folder's name must not look like a kill that worked.
    if (!QFileInfo::exists(QString::fromStdString(workspace::liveFolder(folder)))) {
        return report({.file = folder,
                       .cause = Text::tr("No live engine has ever run in this workspace, so nothing was changed."),
                       .remedy = Text::tr("Give the --workspace that glassbox-cli live was given.")});
    }
    if (flags.live.reset) {
        const auto reset = workspace::setKillSwitch(folder, false);
        return reset ? deliver("-", Text::tr("The kill switch is off. Armed playbooks may enter again.") + "\n")
                     : report(reset.error());
    }
    const auto killed = workspace::kill(
        folder, std::chrono::milliseconds(std::llround(std::clamp(flags.live.waitSeconds, 1.0, 86'400.0) * 1'000)),
        [&] { return workspace::awaitToken(folder); });
    if (!killed) {
        return report(killed.error());
    }
    if (killed->engine == Engine::Silent) {
        return report({.cause = Text::tr("The kill switch is on, but the running engine has not answered."),
                       .remedy = Text::tr("Check the positions in MetaTrader.")});
    }
    if (!killed->leftAtBroker.empty()) {
        return report(
            {.cause =
                 Text::tr("The kill switch is on, but these are not closed yet: {0}.", joined(killed->leftAtBroker)),
             .remedy = Text::tr("The engine that is running trades on paper. Stop it and run this again, or close "
                                "them in MetaTrader.")});
    }
    if (killed->held.empty()) {
        return deliver("-", Text::tr("The kill switch is on, and nothing is held. It stays on until glassbox-cli kill "
                                     "--reset.") +
                                "\n");
    }
    std::string remedy = Text::tr("The engine keeps trying. If the market is closed, they close when it opens.");
    if (killed->engine == Engine::NotRunning) {
        remedy = Text::tr("No live engine is running, and there is no token to reach the terminal with. Set "
                          "GLASSBOX_MT5_TOKEN and run this again, or close them in MetaTrader.");
    } else if (killed->startedEngine) {
        remedy =
            killed->engine == Engine::Unlinked
                ? Text::tr("The terminal cannot be reached, and nothing keeps trying. Close them in MetaTrader, or run "
                           "this again.")
                : Text::tr(
                      "The broker has not closed them, and nothing keeps trying. Start glassbox-cli live, which does.");
    } else if (killed->engine == Engine::Unlinked) {
        remedy = Text::tr("The terminal cannot be reached. They are closed as soon as it can.");
    }
    return report({.cause = Text::tr("The kill switch is on, but these are not closed yet: {0}.", joined(killed->held)),
                   .remedy = remedy});
}

Status daysCommand(const Flags& flags) {
    const std::string folder = workspace::workspaceFolder(flags.workspace);
    const workspace::Book book = flags.live.paper ? workspace::Book::Paper : workspace::Book::Terminal;
    if (!flags.live.day.empty()) {
        const auto day = wholeIn(flags.live.day);
        if (!day) {
            return report({.cause = Text::tr("{0} is not the number of a day.", inQuotes(flags.live.day)),
                           .remedy = Text::tr("glassbox-cli days lists them.")},
                          Status::BadUsage);
        }
        const auto saved = workspace::replayDay(folder, book, *day).and_then([&](const workspace::Backtest& run) {
            return workspace::saveRun(run, {}, flags.outputs.save);
        });
        return saved ? Status::Done : report(saved.error());
    }
    const auto days = workspace::recordedDays(folder, book);
    if (!days) {
        return report(days.error());
    }
    std::vector<Row> rows{
        {Text::tr("Day"), Text::tr("Playbook"), Text::tr("Symbol"), Text::tr("First bar"), Text::tr("Last bar")}};
    for (const workspace::RecordedDay& day : *days) {
        rows.push_back({std::to_string(day.key), day.playbookId, day.symbol, isoTime(day.first), isoTime(day.last)});
    }
    return deliver("-", days->empty() ? Text::tr("No day has been recorded here.") + "\n" : table(rows, "><<<<"));
}

} // namespace gb::cli
