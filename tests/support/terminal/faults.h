#pragma once

#include "tests/support/terminal/wire.h"

#include <random>

namespace gb::terminal {

/// The same throws for a seed on every platform.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    std::int64_t below(std::int64_t limit) { return static_cast<std::int64_t>(engine_() % limit); }
    bool chance(double share) { return static_cast<double>(below(1'000'000)) < share * 1'000'000; }

private:
    std::mt19937_64 engine_;
};

/// Each is the share of messages that it befalls.
struct MessageFaults {
    double drop = 0;
    double delay = 0;
    double repeat = 0;
    Millis longestDelay = 15'000;
};

/// Each is the share of requests that it befalls.
struct BrokerFaults {
    double requote = 0;
    double partial = 0;
    double timeout = 0; ///< Half of these are carried out all the same, within `longestDelay`.
    double dropLevels = 0;
    double lateDeal = 0;
    double crash = 0;
    Millis longestDelay = 60'000;
};

inline Meddler atRandom(const MessageFaults& faults, std::uint64_t seed) {
    return [faults, dice = Dice(seed)](Lane /*lane*/, std::string& /*text*/) mutable {
        Fate fate;
        if (!dice.chance(faults.drop)) {
            fate.push_back(dice.chance(faults.delay) ? dice.below(faults.longestDelay) : 0);
        }
        if (dice.chance(faults.repeat)) {
            fate.push_back(dice.below(faults.longestDelay));
        }
        return fate;
    };
}

inline std::function<Mishap(const mql::MqlTradeRequest&)> atRandom(const BrokerFaults& faults, std::uint64_t seed) {
    return [faults, dice = Dice(seed)](const mql::MqlTradeRequest& /*request*/) mutable {
        Mishap mishap{.fillsHalf = dice.chance(faults.partial),
                      .dropsLevels = dice.chance(faults.dropLevels),
                      .dealShownAfter = dice.chance(faults.lateDeal) ? 3'000 : 0,
                      .crashes = dice.chance(faults.crash)};
        if (dice.chance(faults.requote)) {
            mishap.answer = mql::TRADE_RETCODE_REQUOTE;
        } else if (dice.chance(faults.timeout)) {
            mishap.answer = mql::TRADE_RETCODE_TIMEOUT;
            mishap.actsAfter = dice.chance(0.5) ? std::optional(dice.below(faults.longestDelay)) : std::nullopt;
        }
        return mishap;
    };
}

} // namespace gb::terminal
