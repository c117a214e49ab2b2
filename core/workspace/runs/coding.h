#pragma once

#include "core/research/conversation/transcript.h"
#include "core/rulebook/memory.h"
#include "core/sim/report.h"
#include "core/workspace/backtest.h"
#include "core/workspace/runs/archive.h"

/// The parts of a run as bytes. Decoding gives nothing for bytes that no encoding makes.
namespace gb::workspace::coding {

/// Bars from `end` on are left out: the run never saw them.
std::string encode(const sim::Markets& markets, std::optional<UtcSeconds> end);
std::optional<sim::Markets> decodeMarkets(std::string_view bytes);

std::string encode(const sim::Settings& settings);
std::optional<sim::Settings> decodeSettings(std::string_view bytes);

/// Apart from the other settings, since they change no trade.
std::string encode(const engine::LossLimits& limits);
std::optional<engine::LossLimits> decodeLossLimits(std::string_view bytes);

struct Rules {
    RulesRequest request;    ///< Without its paths.
    rulebook::Memory memory; ///< What a recording of live trading starts from.
};

std::string encode(const Rules& rules);
std::optional<Rules> decodeRules(std::string_view bytes);

/// The events that changed something. Nothing when it was cancelled.
std::optional<std::string> encodeEvents(const research::Transcript& transcript, const Progress& progress);
std::optional<std::vector<engine::Event>> decodeEvents(std::string_view bytes, archive::Texts& texts);

/// What a run came to, for when it no longer reproduces.
struct Outcome {
    sim::Report report; ///< Without its symbols and settings, which are inputs.
    std::vector<std::string> whyNoTrade;
    std::vector<UtcSeconds> tickTimes;
};

std::string encode(const Outcome& outcome);
std::optional<Outcome> decodeOutcome(std::string_view bytes, archive::Texts& texts);

} // namespace gb::workspace::coding
