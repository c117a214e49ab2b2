#include "core/importers/bar_reader.h"
#include "core/importers/zones.h"
#include "core/market/demo_market.h"
#include "tests/support/terminal/faults.h"
#include "tests/support/terminal/terminal.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <csignal>
#include <thread>

using namespace gb;
using namespace gb::terminal;
using Histories = std::vector<std::shared_ptr<const History>>;

namespace {

volatile std::sig_atomic_t interrupted = 0;

struct Options {
    std::string file;
    importers::BarReadOptions reading;
    std::string from;
    Inputs inputs;
    bool netting = false;
    MessageFaults messages;
    BrokerFaults broker;
    std::int64_t restartSeconds = 0;
    std::int64_t runSeconds = 0;
    std::uint64_t seed = 1;
};

void declare(CLI::App& app, Options& options) {
    app.add_option("--data", options.file, "A bars file; without one, the demo market");
    app.add_option("--symbol", options.reading.symbol, "The file's symbol, or one of the demo market's");
    app.add_option("--tz", options.reading.zone, "The file's time zone");
    app.add_option("--from", options.from, "The time in the data that becomes now; by default, its middle");
    app.add_option("--command-port", options.inputs.commandPort)->capture_default_str()->check(CLI::Range(1, 65'535));
    app.add_option("--event-port", options.inputs.eventPort)->capture_default_str()->check(CLI::Range(1, 65'535));
    app.add_flag("--netting", options.netting, "A netting account, in place of a hedging one");
    const auto share = [&](const char* name, double& value, const char* help) {
        app.add_option(name, value, help)->check(CLI::Range(0.0, 1.0));
    };
    share("--drop", options.messages.drop, "The share of messages to drop");
    share("--delay", options.messages.delay, "The share of messages to hold up, by up to 15 s");
    share("--repeat", options.messages.repeat, "The share of messages to repeat");
    share("--requote", options.broker.requote, "The share of requests to requote");
    share("--partial", options.broker.partial, "The share of market orders to fill by half");
    share("--timeout", options.broker.timeout, "The share of requests to time out; half of them still act");
    share("--drop-levels", options.broker.dropLevels, "The share of fills that lose their stop and target");
    app.add_option("--restart-every", options.restartSeconds, "Seconds between crashes of the terminal")
        ->check(CLI::Range(1, 1'000'000));
    app.add_option("--stop-after", options.runSeconds, "Seconds to run for")->check(CLI::Range(1, 1'000'000));
    app.add_option("--seed", options.seed, "For the faults");
    app.footer("The token is taken from GLASSBOX_MT5_TOKEN, and has 16 characters or more.");
}

Result<std::vector<History>> load(Options options) {
    std::vector<History> histories;
    if (options.file.empty()) {
        for (const std::string& name :
             options.reading.symbol.empty() ? demoSymbols() : std::vector{options.reading.symbol}) {
            auto history = demoHistory(name);
            if (!history) {
                return fail("The demo market has no " + name + ".", "Leave --symbol out to get all that it has.");
            }
            histories.push_back(std::move(*history));
        }
        return histories;
    }
    if (options.reading.symbol.empty()) {
        options.reading.symbol = symbolInFileName(options.file).value_or("");
    }
    if (!builtinSymbol(options.reading.symbol)) {
        return fail("The file's symbol is not known.", "Give a currency pair, a metal or a coin with --symbol.");
    }
    return importers::readBarFiles({options.file}, options.reading).map([](importers::LoadedHistory loaded) {
        return std::vector{std::move(loaded.history)};
    });
}

/// Moves the data in time, by whole bars, so that the bar at `from` is forming now. Its clock becomes UTC.
Histories bringToPresent(std::vector<History> histories, UtcSeconds from, UtcSeconds now) {
    const std::int64_t shift = bucketStart(histories.front().bars.timeframe, now) - from;
    Histories moved;
    for (History& history : histories) {
        for (UtcSeconds& time : history.bars.time) {
            time += shift;
        }
        history.clock = {};
        moved.push_back(std::make_shared<History>(std::move(history)));
    }
    return moved;
}

Result<UtcSeconds> chooseStart(const Bars& bars, const std::string& from) {
    if (from.empty()) {
        return bars.time[bars.size() / 2];
    }
    return importers::parseInstant(from).and_then([&](UtcSeconds time) -> Result<UtcSeconds> {
        if (time > bars.time.back()) {
            return fail("The data ends at " + isoTime(bars.time.back()) + ".", "Give an earlier --from.");
        }
        return bars.time[bars.firstAtOrAfter(time)];
    });
}

Millis systemMillis() {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

int serve(Terminal& terminal, const Options& options) {
    const Millis began = systemMillis();
    Millis started = began;
    Ticket lastShown = 0;
    bool running = terminal.start();
    while (true) {
        for (const std::string& line : std::exchange(terminal.desktop.log, {})) {
            fmt::print("{}\n", line);
        }
        const auto& deals = terminal.server.account.deals;
        for (auto each = deals.upper_bound(lastShown); each != deals.end(); lastShown = (each++)->first) {
            const Deal& deal = each->second;
            fmt::print("Deal: {} {} {} at {}, profit {:.2f}\n", deal.type == mql::DEAL_TYPE_BUY ? "buy" : "sell",
                       deal.lots, deal.symbol.utf8(), deal.price, deal.profit);
        }
        std::fflush(stdout);
        const Millis now = std::max(systemMillis(), terminal.server.now());
        if (!running || interrupted != 0 || (options.runSeconds > 0 && now - began >= options.runSeconds * 1'000)) {
            terminal.stop();
            return running ? 0 : 1;
        }
        if (options.restartSeconds > 0 && now - started >= options.restartSeconds * 1'000) {
            terminal.crash();
            running = terminal.start();
            started = now;
        }
        terminal.server.advanceTo(now);
        terminal.runTimer();
        std::this_thread::sleep_for(std::chrono::milliseconds(terminal.desktop.timerMillis));
    }
}

int refuse(const Problem& problem) {
    fmt::print(stderr, "{}\n", problem.describe());
    return 2;
}

} // namespace

int main(int argc, char** argv) {
    Options options;
    CLI::App app("A simulated MetaTrader 5 terminal that runs the real Expert Advisor, on loopback.", "./dev terminal");
    declare(app, options);
    CLI11_PARSE(app, argc, argv);

    const char* token = std::getenv("GLASSBOX_MT5_TOKEN");
    if (!token) {
        return refuse({.cause = "There is no token.", .remedy = "Set GLASSBOX_MT5_TOKEN to 16 characters or more."});
    }
    options.inputs.token = token;
    auto histories = load(options);
    if (!histories) {
        return refuse(histories.error());
    }
    const auto from = chooseStart(histories->front().bars, options.from);
    if (!from) {
        return refuse(from.error());
    }
    const UtcSeconds now = systemMillis() / 1'000;
    Terminal terminal(bringToPresent(std::move(*histories), *from, now), now, options.inputs);
    terminal.server.account.hedging = !options.netting;
    // A workspace remembers the tickets of an earlier run.
    terminal.server.skipTickets(static_cast<Ticket>(systemMillis()));
    terminal.server.mishap = atRandom(options.broker, options.seed);
    terminal.wire.meddler = atRandom(options.messages, options.seed);
    for (const Instrument& instrument : terminal.server.instruments()) {
        fmt::print("Playing {} from {}, as if it were now, on the clock UTC.\n", instrument.spec().name,
                   isoTime(*from));
    }
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int /*signal*/) { interrupted = 1; });
    }
    return serve(terminal, options);
}
