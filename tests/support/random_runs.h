#pragma once

#include "tests/support/builders.h"

#include <random>

namespace gb::test {

/// Draws the same on every platform, which the standard distributions do not.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : generator_(seed) {}

    /// Both ends included.
    int between(int lowest, int highest) {
        return lowest + static_cast<int>(generator_() % static_cast<std::uint64_t>(highest - lowest + 1));
    }
    bool chance(int percent) { return between(1, 100) <= percent; }
    std::string oneOf(const Pieces& choices) { return choices[generator_() % choices.size()]; }

private:
    std::mt19937_64 generator_;
};

/// A valid playbook on H1 and H4 that may use every action, timeout, management rule, hold rule and limit.
std::string randomPlaybook(Dice& dice);
/// A walk near 2000 with gaps in price and holes in time.
std::shared_ptr<History> randomHistory(Dice& dice, const std::string& symbol, int bars);
sim::Settings randomSettings(Dice& dice);

/// One symbol or two, of a few hundred bars.
struct RandomRun {
    explicit RandomRun(std::uint64_t seed);

    [[nodiscard]] sim::Scenario scenario() const { return scenarioOf(playbook, markets, settings); }

    Dice dice;
    std::string playbook;
    sim::Markets markets;
    sim::Settings settings;
};

} // namespace gb::test
