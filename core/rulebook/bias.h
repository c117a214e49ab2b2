#pragma once

#include "core/rulebook/tape.h"

#include <span>

namespace gb::rulebook {

struct Bias {
    /// A swing against the one of its kind before it, or a displacement.
    struct Vote {
        std::int32_t closedBars = 0; ///< When it became known.
        std::int8_t sign = 0;
        bool isHigh = false;
    };

    double structure = 0; ///< These three run from -1 to 1.
    double displacement = 0;
    double value = 0;                 ///< By the rulebook's method. Its size is the confidence.
    std::optional<engine::Side> side; ///< Nothing when it is neutral.
    std::span<const Vote> swings;     ///< Those that counted, oldest first.
    std::span<const Vote> displacements;
};

/// Follows the closed bars of the bias's timeframe.
class BiasTrack {
public:
    /// The rules and the bars must outlive it.
    BiasTrack(const Rules& rules, const Bars& bars, const SymbolSpec& symbol);

    void catchUp(std::int32_t closedBars);
    /// As it was when that many had closed.
    [[nodiscard]] Bias at(std::int32_t closedBars) const;

private:
    const Rules* rules_;
    std::array<Tape, 2> tapes_;
    std::array<std::optional<Ticks>, 2> lastSwings_;
    std::vector<Bias::Vote> swings_;
    std::vector<Bias::Vote> displacements_;
    std::int32_t seen_ = 0;
};

} // namespace gb::rulebook
