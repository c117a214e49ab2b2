#include "core/workspace/runs/run_file.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/sim/recording.h"
#include "core/workspace/environment.h"
#include "core/workspace/input_paths.h"
#include "core/workspace/regime.h"
#include "core/workspace/runs/coding.h"
#include "core/workspace/runs/conversation.h"
#include "core/workspace/runs/envelope.h"

#include <QLockFile>

namespace gb::workspace {
namespace {

namespace events = engine::events;

void addRulebook(const Backtest& backtest, RunEnvelope& envelope) {
    const auto recording = backtest.replay->scenario().markets().recording;
    envelope.format = 3;
    envelope.rulesName = withoutFolders(backtest.rules->first().file, backtest.request);
    envelope.rules = coding::encode(
        coding::Rules{requestFor(*backtest.rules), recording ? recording->start.rules : rulebook::Memory{}});
    if (backtest.rules->tradesAlone) {
        envelope.playbookName.clear();
        envelope.playbookSource.clear();
    }
}

/// Nothing if the envelope is damaged. A recording is given what its rulebook remembered.
std::optional<BacktestRequest> requestIn(const RunEnvelope& envelope, const sim::Markets& markets) {
    const auto settings = coding::decodeSettings(envelope.settings);
    auto rules = coding::decodeRules(envelope.rules);
    const bool modelsTrade = rules && envelope.playbookName.empty();
    const auto limits = envelope.format >= 4 ? coding::decodeLossLimits(envelope.lossLimits) : engine::LossLimits{};
    const bool lacksRules = !rules && (envelope.format == 3 || !envelope.rules.empty());
    if (!settings || !limits || lacksRules || (envelope.playbookSource.empty() && !modelsTrade)) {
        return std::nullopt;
    }
    BacktestRequest request{.playbookPath = envelope.playbookName,
                            .settings = *settings,
                            .forReview = true,
                            .playbookSource = envelope.playbookSource};
    request.settings.lossLimits = *limits;
    if (rules) {
        rules->request.path = envelope.rulesName;
        request.rules = std::move(rules->request);
        if (markets.recording) {
            std::const_pointer_cast<sim::Recording>(markets.recording)->start.rules = rules->memory;
        }
    }
    return request;
}

/// All but the outcome and the notes. It is packed only if it is to be written.
Result<RunEnvelope> inputsAndEvents(const Backtest& backtest, bool pack, const Progress& progress) {
    if (!backtest.replay) {
        return fail(Text::tr("This run no longer reproduces, so it cannot be saved afresh."),
                    Text::tr("Copy its file instead."));
    }
    const auto changes = coding::encodeEvents(*transcriptOf(backtest), progress.part(0, 0.3));
    if (!changes) {
        return cancelled();
    }
    const sim::Settings& settings = backtest.report.settings;
    const std::string data = coding::encode(backtest.replay->scenario().markets(), settings.to);
    RunEnvelope envelope{.engineVersion = version(),
                         .completedAt = backtest.completedAt,
                         .loadSeconds = backtest.loadSeconds,
                         .engineSeconds = backtest.engineSeconds,
                         .playbookName = withoutFolders(backtest.playbook->file, backtest.request),
                         .playbookSource = backtest.playbook->document->source(),
                         .settings = coding::encode(settings),
                         .dataHash = hashOf(data),
                         .eventsHash = hashOf(*changes),
                         .format = backtest.replay->scenario().markets().recording ? 2 : 1};
    if (backtest.rules) {
        addRulebook(backtest, envelope);
    }
    if (settings.lossLimits.any()) {
        envelope.format = 4;
        envelope.lossLimits = coding::encode(settings.lossLimits);
    }
    if (pack && progress.report(0.5)) {
        envelope.packedData = packed(data);
        envelope.packedEvents = packed(*changes);
    }
    return progress.report(1) ? Result<RunEnvelope>(std::move(envelope)) : cancelled();
}

/// Whether all that a stored event names by index exists.
bool fits(const engine::Event& event, const playbook::Playbook& playbook, const sim::Ticker& ticker,
          std::size_t instances) {
    const auto* moved = std::get_if<events::PhaseChanged>(&event.what);
    const auto* attempt = std::get_if<events::ExitAttempted>(&event.what);
    return event.tick >= 0 && event.tick < ticker.tickCount() && event.time == ticker.timeOf(event.tick) &&
           event.instance.value_or(0) < instances &&
           (moved == nullptr || (std::max(moved->from, moved->to) < playbook.phases.size() &&
                                 (moved->cause != events::PhaseChanged::Cause::Transition ||
                                  moved->transition < playbook.phases[moved->from].transitions.size()))) &&
           (attempt == nullptr || attempt->blockedBy.value_or(0) < playbook.holdNames.size());
}

/// The run as it was saved. Nothing if its events do not fit it.
std::optional<Backtest> asStored(Backtest backtest, const RunEnvelope& envelope, coding::Outcome outcome,
                                 const std::shared_ptr<archive::Texts>& texts) {
    const std::size_t symbols = backtest.histories.size();
    auto changes = coding::decodeEvents(unpacked(envelope.packedEvents), *texts);
    auto stored = std::make_shared<StoredRun>();
    stored->times = std::move(outcome.tickTimes);
    stored->texts = texts;
    const bool modelsTraded = !backtest.request.hasPlaybook();
    const std::size_t instances = symbols * (modelsTraded ? rulebook::allModels.size() : 1);
    const auto isSound = [&](const engine::Event& event) {
        return fits(event, *backtest.playbook, *stored, instances);
    };
    if (!changes || !std::ranges::all_of(*changes, isSound) ||
        !std::ranges::is_sorted(*changes, {}, &engine::Event::tick) ||
        std::ranges::any_of(outcome.report.trades, [&](const auto& trade) { return trade.symbol >= symbols; })) {
        return std::nullopt;
    }
    stored->events = std::move(*changes);
    sim::TimelineRecorder timelines(symbols);
    for (engine::Event& event : stored->events) {
        event.symbol = event.instance.value_or(0) % symbols;
        timelines.record(event);
        noteLandmark(stored->landmarks, event);
    }
    backtest.timelines = timelines.take();
    backtest.stored = stored;
    backtest.whyNoTrade = std::move(outcome.whyNoTrade);

    sim::Report& report = backtest.report = std::move(outcome.report);
    report.settings = backtest.request.settings;
    report.byModel = modelsTraded ? sim::breakdownByModel(report.trades) : sim::Breakdown();
    for (const auto& history : backtest.histories) {
        report.symbols.push_back(history->symbol);
    }
    // A notice about synthetic data stays first.
    report.notices.insert(
        report.notices.begin() + (report.synthetic && !report.notices.empty() ? 1 : 0),
        Text::tr("This run no longer reproduces: it was saved by Glassbox {0}, and this engine ({1}) decides "
                 "differently. Its stored trades, events and report are shown, without the rules' values.",
                 printable(envelope.engineVersion), version()));
    return backtest;
}

/// Nothing if the engine now refuses these inputs, or makes other events of them.
Result<std::optional<Backtest>> reproduced(const BacktestRequest& request, const playbook::Loaded& playbook,
                                           const sim::Markets& markets, const std::string& eventsHash,
                                           const Progress& progress) {
    auto backtest = runLoaded(request, playbook, {markets}, progress.part(0, 0.8));
    if (!backtest) {
        return backtest.error().cancelled ? Result<std::optional<Backtest>>(cancelled()) : std::nullopt;
    }
    const auto changes = coding::encodeEvents(*transcriptOf(*backtest), progress.part(0.8, 1));
    if (!changes) {
        return cancelled();
    }
    return hashOf(*changes) == eventsHash ? std::optional(std::move(*backtest)) : std::nullopt;
}

std::optional<sim::Markets> marketsOf(const RunEnvelope& envelope) {
    const std::string data = unpacked(envelope.packedData);
    auto markets = hashOf(data) == envelope.dataHash ? coding::decodeMarkets(data) : std::nullopt;
    if (!markets || markets->traded.size() != envelope.dataNames.size()) {
        return std::nullopt;
    }
    for (std::size_t symbol = 0; const auto& history : markets->traded) {
        std::const_pointer_cast<History>(history)->source = envelope.dataNames[symbol++];
    }
    return markets;
}

Result<RunEnvelope> envelopeOf(const Backtest& backtest, const Progress& progress) {
    auto envelope = inputsAndEvents(backtest, true, progress.part(0, 0.9));
    if (!envelope) {
        return fail(envelope.error());
    }
    for (const auto& history : backtest.histories) {
        envelope->dataNames.push_back(withoutFolders(history->source, backtest.request));
    }
    coding::Outcome outcome{backtest.report, backtest.whyNoTrade, backtest.replay->times};
    for (auto* sentences : {&outcome.report.notices, &outcome.report.warnings, &outcome.report.assumptions}) {
        for (std::string& sentence : *sentences) {
            sentence = withoutFolders(sentence, backtest.request);
        }
    }
    envelope->packedOutcome = packed(coding::encode(outcome));
    return envelope;
}

} // namespace

Result<std::string> saveRun(const Backtest& backtest, const RunNotes& notes, const std::string& path,
                            const Progress& progress) {
    return envelopeOf(backtest, progress).and_then([&](RunEnvelope envelope) {
        envelope.notes = notes;
        return saveFile(path, bytesOf(envelope)).map([&] { return envelope.identity(); });
    });
}

Result<std::string> runFileBytes(const Backtest& backtest, const Progress& progress) {
    return envelopeOf(backtest, progress).map(bytesOf);
}

Result<std::string> fingerprintOf(const Backtest& backtest, const Progress& progress) {
    return inputsAndEvents(backtest, false, progress).map(&RunEnvelope::fingerprint);
}

Result<OpenedRun> openRun(const std::string& path, const Progress& progress) {
    auto envelope = readEnvelope(path);
    if (!envelope) {
        return fail(envelope.error());
    }
    const auto texts = std::make_shared<archive::Texts>();
    const auto markets = marketsOf(*envelope);
    const auto asked = markets ? requestIn(*envelope, *markets) : std::nullopt;
    auto outcome = coding::decodeOutcome(unpacked(envelope->packedOutcome), *texts);
    if (!markets || !asked || !outcome) {
        return damagedRun(path);
    }
    const BacktestRequest& request = *asked;
    const auto playbook = playbookOf(request);
    const auto rules = rulesOf(request);
    if (!playbook || !rules) {
        return fail({.file = path,
                     .cause = rules ? Text::tr("The playbook in this run cannot be read here.")
                                    : Text::tr("The rulebook in this run cannot be read here."),
                     .remedy = Text::tr("It was saved by Glassbox {0}; try that version.", envelope->engineVersion),
                     .others = {rules ? playbook.error() : rules.error()}});
    }
    auto again = reproduced(request, *playbook, *markets, envelope->eventsHash, progress.part(0.2, 1));
    if (!again) {
        return fail(again.error());
    }
    std::optional<Backtest>& backtest = *again;
    if (backtest) {
        // These also tell of how the price files were read, which cannot be worked out again.
        backtest->report.warnings = std::move(outcome->report.warnings);
        backtest->report.assumptions = std::move(outcome->report.assumptions);
        // Of its loss limits, a run from before format 4 has only the verdicts, which are the last notices.
        std::vector<std::string>& notices = backtest->report.notices;
        for (std::size_t index = notices.size(); index < outcome->report.notices.size(); ++index) {
            notices.push_back(outcome->report.notices[index]);
        }
    } else {
        backtest = asStored({.request = request,
                             .playbook = playbook->playbook,
                             .lintWarnings = playbook->findings,
                             .histories = markets->traded,
                             .rules = rules->regime,
                             .rulesWarnings = rules->warnings},
                            *envelope, std::move(*outcome), texts);
    }
    if (!backtest || !envelope->notes.fit(tickerOf(*backtest).tickCount(), backtest->histories.size())) {
        return damagedRun(path);
    }
    backtest->completedAt = envelope->completedAt;
    backtest->loadSeconds = envelope->loadSeconds;
    backtest->engineSeconds = envelope->engineSeconds;
    return OpenedRun{std::make_shared<const Backtest>(std::move(*backtest)), std::move(envelope->notes),
                     envelope->identity()};
}

Result<RunNotes> editRunNotes(const std::string& path, const std::function<void(RunNotes&)>& edit,
                              const std::string& identity) {
    // Two reviewers may share a file. Where the lock cannot be made, the write fails and says why.
    QLockFile lock(QString::fromStdString(path + ".lock"));
    if (!lock.tryLock(5'000) && lock.error() == QLockFile::LockFailedError) {
        return fail({.file = path,
                     .cause = Text::tr("Another program is writing to this run."),
                     .remedy = Text::tr("Try again in a moment.")});
    }
    auto envelope = readEnvelope(path);
    if (!envelope) {
        return fail(envelope.error());
    }
    if (!identity.empty() && identity != envelope->identity()) {
        return fail({.file = path,
                     .cause = Text::tr("The file holds another run than when it was opened."),
                     .remedy = Text::tr("Save this run to a file of its own.")});
    }
    edit(envelope->notes);
    return saveFile(path, bytesOf(*envelope)).map([&] { return envelope->notes; });
}

} // namespace gb::workspace
