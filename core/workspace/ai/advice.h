#pragma once

#include "core/workspace/ai/access.h"
#include "core/workspace/ai/proposal.h"
#include "core/workspace/backtest.h"

/// Building and refining a playbook with a model. These functions block, for minutes if the model is slow, on any
/// thread. They read the workspace and change nothing.
namespace gb::workspace {

struct ChatTurn {
    bool fromUser = true;
    std::string text;
    /// The periods that were told of when it was written: first the trial's seen one, or an empty one.
    std::vector<Period> seen;
};

/// One trade's explanation, to go with the last turn.
struct TradeQuestion {
    std::string explanation;
    Period period;
    bool mayShortenWithheld = false; ///< Without this, a trade of the withheld period is refused.
};

struct AdviceRequest {
    std::string folder;          ///< The workspace's.
    std::string playbook;        ///< The text to refine; empty to build a new one.
    std::vector<ChatTurn> turns; ///< The last is the user's.
    /// The data and the settings to test on; its playbook is not read. The last 30% of its bars are withheld from the
    /// model. Without it, the playbook's last kept run serves; with none, a proposal is untested.
    std::optional<BacktestRequest> trial;
    std::shared_ptr<const Backtest> trialRun; ///< In place of `trial`: one for review, whose bars and settings serve.
    std::optional<TradeQuestion> trade;
};

/// What the model is told.
struct Briefing {
    ai::Prompt prompt;
    std::vector<std::string> skills;
    std::vector<Period> seen;
    std::optional<Period> withheld;
};

struct Advice {
    enum class Outcome : std::uint8_t {
        Answered, ///< Words only, or a playbook that is no different.
        Proposed,
        Invalid, ///< Its playbook still had errors after the repair rounds.
        CutOff,
        Declined,
        Incomplete,
    };

    Outcome outcome = Outcome::Answered;
    std::string reply;                ///< The last one, whole, with its tag.
    std::string words;                ///< What it said apart from playbooks.
    std::optional<Problem> trouble;   ///< For `Invalid` and the outcomes after it.
    std::optional<Proposal> proposal; ///< Only for `Proposed`.
    Briefing briefing;                ///< With the turns of the repair rounds.
    ai::Usage usage;                  ///< Over all rounds.
    int repairs = 0;
};

/// Its functions are called on the thread that asks.
struct AdviceListener {
    Progress progress; ///< Asked every few milliseconds whether to go on.
    std::function<void(const std::string& sentence)> stage;
    std::function<void(const std::string& wordsSoFar)> words;
};

/// Exactly what `askForAdvice` would send first. It contacts nothing.
Result<Briefing> briefingFor(const AdviceRequest& request, const Progress& progress = {});

/// Asks, sends lint errors back for up to two repairs, and tests the proposal. The problem is for a call that could
/// not be made, was refused by the server, or was cancelled.
Result<Advice> askForAdvice(const AdviceRequest& request, const AiAccess& access, const AdviceListener& listener = {});

/// The same checks for a reply that was pasted from any chat. It contacts nothing.
Result<Advice> takePastedAdvice(const AdviceRequest& request, const std::string& reply, const Progress& progress = {});

/// For scripts, such as `cut_off`.
std::string_view nameOf(Advice::Outcome outcome);
/// The model, the tokens and the time, on one line.
std::string usageText(const ai::Usage& usage);

/// `reply`, `outcome`, `skills_used`, `usage`, and for a proposal `config`, `changes`, `guarded`, `warnings` and
/// `evidence`; `error` with a trouble.
std::string adviceJson(const Advice& advice);

} // namespace gb::workspace
