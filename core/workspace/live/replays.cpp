#include "core/market/demo_market.h"
#include "core/workspace/live/session.h"

// The replays that a user trades on.
namespace gb::workspace {

LiveOptions demoOptions(const std::string& folder) {
    LiveOptions options{.folder = folder, .paper = true, .speed = 1, .interactive = true};
    for (const std::string& symbol : demoSymbols()) {
        options.replayed.push_back(std::make_shared<const History>(demoHistory(symbol).value()));
    }
    // Half a year warms the indicators up, and a tenth is left to play.
    const Bars& bars = options.replayed.front()->bars;
    const auto minutes =
        std::chrono::duration_cast<std::chrono::minutes>(std::chrono::system_clock::now().time_since_epoch()).count();
    options.simulated.from = bars.time[bars.size() / 2 + static_cast<std::size_t>(minutes) % (bars.size() * 2 / 5)];
    return options;
}

LiveOptions practiceOptions(const std::string& folder, std::vector<std::shared_ptr<const History>> histories,
                            std::optional<UtcSeconds> from) {
    constexpr double realSecondsInBar = 6;
    const auto barSeconds = static_cast<double>(secondsOf(histories.at(0)->bars.timeframe));
    return {.folder = folder,
            .paper = true,
            .replayed = std::move(histories),
            .speed = barSeconds / realSecondsInBar,
            .simulated = {.from = from},
            .interactive = true,
            .practice = true};
}

} // namespace gb::workspace
