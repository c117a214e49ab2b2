#include "core/api/arming.h"

#include "core/api/input.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/research/conversation/details.h"
#include "core/workspace/live/running.h"
#include "core/workspace/playbooks.h"

namespace gb::api {
namespace {

using namespace std::chrono_literals;
using workspace::LiveSession;

Problem realAccountProblem() {
    return {.cause = Text::tr("The API never arms, reloads, toggles or deletes a playbook on a REAL account, or on one "
                              "that has yet to say what it is."),
            .remedy = Text::tr("Do it in the window, or with glassbox-cli live.")};
}

Problem elsewhereProblem() {
    return {.cause = Text::tr("The playbook is armed in a live session that this program does not run."),
            .remedy = Text::tr("Disarm or reload it there.")};
}

/// The outcome of a command, with the kind of refusal that its problem would be.
struct Commanded {
    Result<void> result;
    Fault fault = faults::conflict;

    [[nodiscard]] Checked<void> checked() const { return orRefuse(fault, result); }
};

/// The account is judged while the session is held, since the window can replace that at any time.
Commanded command(const Context& context, Venue::Kind atMost,
                  const std::function<LiveSession::Answer(LiveSession&)>& give) {
    LiveSession::Answer answer;
    std::optional<Venue::Kind> kind;
    workspace::withRunningSession(context.folder(), [&](LiveSession& session) {
        kind = kindOf(*session.status());
        answer = *kind <= atMost ? give(session) : LiveSession::Answer();
    });
    if (kind == Venue::Kind::Real) {
        return {fail(realAccountProblem()), faults::realAccount};
    }
    if (!answer.valid()) {
        return {fail(Text::tr("The API arms on paper only, and no paper session is running."),
                     Text::tr("Start one in the Live view."))};
    }
    if (!context.waitUntil(30s, [&] { return answer.wait_for(0s) == std::future_status::ready; })) {
        return {fail(Text::tr("The live engine has not answered yet, and may still do it."),
                     Text::tr("Ask for the playbook's state.")),
                faults::noAnswer};
    }
    return {answer.get()};
}

/// Otherwise the request would wait in the engine, and arm the playbook long after its client was told no.
Checked<void> checkQuotes(const Context& context) {
    using State = live::LinkStatus::State;
    std::string advice;
    const bool quoted = context.waitUntil(5s, [&] {
        const auto status = workspace::runningStatus(context.folder());
        if (!status || !status->paper || status->replay) {
            return true;
        }
        advice = status->link.advice;
        return (status->link.state == State::Ready || status->link.state == State::ReadOnly) &&
               status->link.clockAgrees;
    });
    return quoted ? Checked<void>()
                  : refuse(faults::conflict, Text::tr("The paper session has no quotes from the terminal."), advice);
}

Result<void> reloadHere(const Context& context, const Shelved& playbook, const std::optional<std::string>& onlyFrom) {
    if (playbook.here()->kind == Venue::Kind::Real) {
        return fail(realAccountProblem());
    }
    const live::InstanceStatus& armed = playbook.here()->instances.front();
    if (onlyFrom && armed.playbook->document->source() != *onlyFrom) {
        return fail(Text::tr("The armed version is not the one that the model changed, so other differences would take "
                             "over with it."),
                    Text::tr("To accept them, PUT the config."));
    }
    const playbook::Loaded loaded = workspace::loadPlaybook(playbook.source, armed.playbookFile);
    if (auto errors = document::errorsAsProblem(loaded.findings, playbook.armedName())) {
        return fail(std::move(*errors));
    }
    return command(context, Venue::Kind::Demo, [&](LiveSession& session) { return session.reload(loaded.playbook); })
        .result;
}

} // namespace

Checked<void> checkNotReal(const Shelved& playbook) {
    return orRefuse(faults::realAccount, playbook.idIsOnRealAccount ? fail(realAccountProblem()) : Result<void>());
}

Checked<void> armOnPaper(Context& context, const Shelved& playbook) {
    const auto loaded =
        checkNotReal(playbook).and_then([&] { return lintedPlaybook(playbook.source, playbook.armedName()); });
    if (!loaded) {
        return tl::unexpected(loaded.error());
    }
    if (playbook.idIsArmedHere) {
        return refuse(faults::conflict,
                      Text::tr("Another playbook with the id {0} is armed.", inQuotes(playbook.entry.id)),
                      Text::tr("Disarm that one, or give this one an id of its own."));
    }
    const bool starts = context.options.startPaper && !workspace::runningStatus(context.folder());
    return orRefuse(faults::conflict, starts ? context.options.startPaper() : Result<void>())
        .and_then([&] { return checkQuotes(context); })
        .and_then([&] {
            return command(context, Venue::Kind::Paper,
                           [&](LiveSession& session) {
                               return session.arm(loaded->playbook, playbook::Autonomy::FullAuto);
                           })
                .checked();
        });
}

Checked<void> disarm(Context& context, const Shelved& playbook) {
    return checkNotReal(playbook).and_then([&]() -> Checked<void> {
        if (std::ranges::any_of(playbook.venues, [](const Venue& each) { return !each.here && isArmedOn(each); })) {
            return tl::unexpected(refusal(faults::conflict, elsewhereProblem()));
        }
        if (!playbook.isEnabled()) {
            return {};
        }
        return command(context, Venue::Kind::Demo,
                       [&](LiveSession& session) { return session.disarm(playbook.entry.id); })
            .checked();
    });
}

std::string hotReload(Context& context, const Shelved& playbook, const std::optional<std::string>& onlyFrom) {
    Result<void> outcome = playbook.here() != nullptr ? reloadHere(context, playbook, onlyFrom) : Result<void>();
    const bool reloaded = playbook.here() != nullptr && outcome;
    for (const Venue& venue : playbook.venues) {
        if (!venue.here && outcome) {
            outcome = fail(venue.kind == Venue::Kind::Real ? realAccountProblem() : elsewhereProblem());
        }
    }
    return research::Details()
        .flag("reloaded", reloaded)
        .text("not_reloaded", outcome ? "" : trimmed(outcome.error().describe()))
        .object();
}

} // namespace gb::api
