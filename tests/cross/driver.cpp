// Usage: glassbox_driver PACKED... Runs each on the engine alone, without Qt, and prints its results and a blank line.
// With no argument it waits for stdin to close, which lets the installer meet a running program.

#include "app/console.h"
#include "core/playbook/load.h"
#include "tests/cross/packed_run.h"

#include <fstream>
#include <iostream>

namespace {

using namespace gb;

ZoneClock clockOf(const cross::PackedZone& zone) {
    std::vector<ZoneClock::Change> changes;
    changes.reserve(zone.changes.size());
    for (const auto& [at, offsetSeconds] : zone.changes) {
        changes.push_back({at, offsetSeconds});
    }
    return {zone.name, zone.firstOffsetSeconds, std::move(changes)};
}

Result<sim::Report> runPacked(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    const std::string bytes{std::istreambuf_iterator<char>(file), {}};
    workspace::archive::Reader in(bytes);
    cross::PackedRun run;
    in(run);
    const auto settings = workspace::coding::decodeSettings(run.settings);
    const auto markets = workspace::coding::decodeMarkets(run.markets);
    const auto loaded = playbook::load(run.playbook, path, [&](std::string_view name) {
        return Result<ZoneClock>(clockOf(run.zones.at(std::string(name))));
    });
    if (!in.finished() || !settings || !markets || !loaded.playbook) {
        return fail({.file = path, .cause = "This is not a packed run."});
    }
    return sim::Scenario::prepare(loaded.playbook, *markets, *settings).and_then([](const sim::Scenario& scenario) {
        return sim::simulate(scenario);
    });
}

} // namespace

int main(int argc, char** argv) {
    useUtf8Console();
    if (argc < 2) {
        std::cout << "waiting\n" << std::flush;
        std::cin.get();
    }
    for (const char* path : std::span(argv, argc).subspan(1)) {
        const auto report = runPacked(path);
        std::cout << (report ? cross::resultsOf(*report) : report.error().describe() + "\n") << '\n';
    }
}
