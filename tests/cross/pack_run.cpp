// Usage: glassbox_pack_run RUN.gbrun PACKED. Writes a saved run's inputs for the driver, and prints its results.

#include "core/importers/zones.h"
#include "core/workspace/files.h"
#include "core/workspace/runs/run_file.h"
#include "tests/cross/packed_run.h"

namespace {

using namespace gb;

cross::PackedZone packedZone(const ZoneClock& clock) {
    ZoneClock::Stretch stretch = clock.stretchAt(std::numeric_limits<UtcSeconds>::min());
    cross::PackedZone zone{clock.name(), stretch.offsetSeconds};
    while (stretch.until != std::numeric_limits<UtcSeconds>::max()) {
        stretch = clock.stretchAt(stretch.until);
        zone.changes.emplace_back(stretch.from, stretch.offsetSeconds);
    }
    return zone;
}

Result<void> pack(const workspace::Backtest& backtest, const std::string& path) {
    const sim::Scenario& scenario = backtest.replay->scenario();
    cross::PackedRun run{backtest.playbook->document->source(), workspace::coding::encode(scenario.settings()),
                         workspace::coding::encode(scenario.markets(), std::nullopt)};
    playbook::load(run.playbook, path, [&](std::string_view name) {
        auto clock = importers::clockForZone(name);
        if (clock) {
            run.zones[std::string(name)] = packedZone(*clock);
        }
        return clock;
    });
    workspace::archive::Writer out;
    out(run);
    fmt::print("{}", cross::resultsOf(backtest.report));
    return workspace::saveFile(path, out.bytes);
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        return 2;
    }
    const auto packed = workspace::openRun(argv[1]).and_then(
        [&](const workspace::OpenedRun& opened) { return pack(*opened.backtest, argv[2]); });
    if (!packed) {
        fmt::print(stderr, "{}\n", packed.error().describe());
    }
    return packed ? 0 : 1;
}
