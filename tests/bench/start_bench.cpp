#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace {

/// A first start, from launching the program until it has run the example, drawn it, saved the picture and ended.
void coldStart(benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) {
        const QTemporaryDir workspace;
        if (QProcess::execute(GLASSBOX_PROGRAM, {"--workspace", workspace.path(), "--size", "1600x900", "--screenshot",
                                                 workspace.filePath("window.png")}) != 0) {
            state.SkipWithError("The window did not start.");
            return;
        }
    }
}

BENCHMARK(coldStart)->UseRealTime()->Iterations(10)->Unit(benchmark::kMillisecond);

} // namespace
