#include "core/api/advice_routes.h"

#include "core/api/arming.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json.h"
#include "core/research/conversation/details.h"
#include "core/workspace/ai/chats.h"
#include "core/workspace/secrets.h"

#include <QScopeGuard>

namespace gb::api {
namespace {

using document::Node;
using research::Details;
using workspace::Advice;
using Decision = workspace::ChatExchange::Decision;

std::string keyFromKeychain(const Context& context, const std::string& name) {
    return context.secret(std::chrono::minutes(1), [name](QObject* receiver, const auto& answer) {
        workspace::Secrets::read(name, receiver,
                                 [answer](const Result<std::string>& key) { answer(key.value_or("")); });
    });
}

Checked<Advice> askModel(Context& context, const workspace::AdviceRequest& request) {
    if (!context.modelCalls.try_acquire()) {
        return refuse(faults::busy, Text::tr("{0} requests are waiting for the model.", Context::mostModelCalls),
                      Text::tr("Ask again when one has been answered."));
    }
    const auto release = qScopeGuard([&] { context.modelCalls.release(); });
    const auto access =
        workspace::readAiSettings(context.folder()).and_then([&](const workspace::AiSettings& settings) {
            const std::string key = settings.keyFromEnvironment();
            workspace::AiAccess found{settings, key.empty() ? keyFromKeychain(context, settings.keyName()) : key};
            return found.ready().map([&] { return found; });
        });
    if (!access) {
        return tl::unexpected(refusal(faults::aiNotSet, access.error()));
    }
    const Progress progress([&context](double /*done*/) { return !context.stopping; });
    return workspace::askForAdvice(request, *access, {progress}).map_error([&](const Problem& problem) {
        // If not even the prompt can be made, the fault is the request's and not the provider's.
        return problem.cancelled
                   ? stoppingRefusal()
                   : refusal(workspace::briefingFor(request, progress) ? faults::aiFailed : faults::unusable, problem);
    });
}

void readTrial(Body& body, const std::string& folder, workspace::AdviceRequest& request) {
    if (const Node* trial = body.fields().get("trial", Node::Kind::Object)) {
        request.trial = body.run(*trial, folder);
    }
}

std::string readQuestion(Body& body, const document::Fields& fields, std::string_view key) {
    const Node* text = fields.get(key, Node::Kind::String, document::Fields::Required);
    if (text != nullptr && trimmed(text->text).empty()) {
        body.complain(*text, Text::tr("{0} is empty.", inQuotes(key)), Text::tr("Say what you want of the model."));
    }
    return text != nullptr ? text->text : "";
}

std::vector<workspace::ChatTurn> readMessages(Body& body, const document::Fields& own) {
    const Node* messages = own.get("messages", Node::Kind::Array, document::Fields::Required);
    if (messages == nullptr) {
        return {};
    }
    std::vector<workspace::ChatTurn> turns;
    for (const Node& message : messages->children) {
        const document::Fields fields = body.fieldsOf(message, {"role", "content"});
        turns.push_back({fields.choice("role", {"user", "assistant"}, document::Fields::Required) != 1U,
                         readQuestion(body, fields, "content")});
    }
    if (turns.empty() || !turns.front().fromUser || !turns.back().fromUser) {
        body.complain(*messages, Text::tr("The messages must start and end with the user's."),
                      Text::tr("Give the last one the role user."));
    }
    return turns;
}

/// As the command line prints it, but `config` is kept for what the library has, and `error` for refusals.
std::string adviceObject(const Advice& advice, bool applied) {
    document::Document printed(workspace::adviceJson(advice));
    document::Findings findings;
    document::readJson(printed, findings);
    Details json;
    for (const Node& member : printed.root().children) {
        if (member.key != "error" && (member.key != "config" || !applied)) {
            json.json(member.key == "config" ? "proposal" : member.key,
                      printed.source().substr(member.span.begin, member.span.end - member.span.begin));
        }
    }
    return json.object();
}

/// Which updates a refinement may apply. None applies a guarded change.
enum class Applying : std::uint8_t { Unguarded, Proven, Never };

/// Empty if the reply has an update that is to be applied.
std::string whyNotUpdated(const Advice& advice, Applying applying) {
    if (advice.trouble) {
        return advice.trouble->describe();
    }
    if (!advice.proposal) {
        return Text::tr("The reply changes nothing.");
    }
    const workspace::Proposal& proposal = *advice.proposal;
    const bool proving = applying == Applying::Proven;
    if (!proposal.guarded.empty() || (proving && !proposal.cautions.empty())) {
        return Text::tr("The proposal needs your explicit say: {0}",
                        proposal.guarded.empty() ? joined(proposal.cautions, " ") : proposal.guardedText());
    }
    if (proving && proposal.evidence.verdict() != workspace::Evidence::Verdict::CarriedOver) {
        return proposal.evidence.verdictText();
    }
    return applying == Applying::Never ? Text::tr("The request asked for a proposal only.") : "";
}

} // namespace

Response buildPlaybook(Context& context, Body& body) {
    workspace::AdviceRequest request{.folder = context.folder()};
    request.turns = {{true, readQuestion(body, body.fields({"description", "config", "trial"}), "description")}};
    readTrial(body, context.folder(), request);
    if (const auto mistakes = body.mistakes()) {
        return *mistakes;
    }
    const auto advice = askModel(context, request);
    if (!advice) {
        return advice.error();
    }
    if (!advice->proposal) {
        const Problem onlyWords{.cause = Text::tr("The model answered without a playbook."),
                                .remedy = Text::tr("Read its reply, and describe the strategy more fully.")};
        return refusal(advice->trouble ? faults::aiFailed : faults::unusable, advice->trouble.value_or(onlyWords),
                       adviceObject(*advice, false));
    }
    const auto entry = workspace::applyProposal(context.folder(), 0, *advice->proposal, workspace::Guarded::Refuse);
    if (!entry) {
        return refusal(faults::failed, entry.error(), adviceObject(*advice, false));
    }
    // The playbook is stored and the client has the reply, so a chat that cannot be written loses nothing.
    std::ignore = workspace::addToChat(context.folder(), entry->id, *advice, Decision::Applied);
    context.options.changed();
    return {mergedObjects(playbookJson({*entry, advice->proposal->source()}), adviceObject(*advice, true)), 201};
}

Response refinePlaybook(Context& context, const Request& request) {
    const workspace::LibraryKey key = request.numbers[0];
    Body body(request);
    const document::Fields fields = body.fields({"messages", "trial", "apply"});
    workspace::AdviceRequest asked{.folder = context.folder(), .turns = readMessages(body, fields)};
    const auto applying = static_cast<Applying>(fields.choice("apply", {"unguarded", "proven", "never"}).value_or(0));
    readTrial(body, context.folder(), asked);
    if (const auto mistakes = body.mistakes()) {
        return *mistakes;
    }
    const auto before = findShelved(context, key);
    const auto advice = before.and_then([&](const Shelved& found) {
        // An empty text would ask for a new playbook.
        asked.playbook = found.source.empty() ? " " : found.source;
        return askModel(context, asked);
    });
    if (!advice) {
        return advice.error();
    }
    const std::scoped_lock lock(context.changing);
    std::string reason = whyNotUpdated(*advice, applying);
    const bool applies = reason.empty();
    const auto applied =
        applies ? workspace::applyProposal(context.folder(), key, *advice->proposal, workspace::Guarded::Refuse)
                : before->entry;
    const auto kept = workspace::addToChat(context.folder(), before->entry.id, *advice,
                                           applies && applied ? Decision::Applied : Decision::Open);
    context.options.changed();
    const auto after = findShelved(context, key);
    if (!after) {
        return after.error();
    }
    if (!applied) {
        const bool overtaken = applied.error().cause == workspace::proposalConflict().cause;
        return refusal(overtaken ? faults::conflict : faults::failed, applied.error(), adviceObject(*advice, false));
    }
    if (advice->proposal && !applies) {
        reason += ' ' + (kept ? Text::tr("It waits in the playbook's chat. Accept it there, or PUT it as the config.")
                              : kept.error().describe());
    }
    const std::string verdict = Details().flag("updated", applies).text("reason", trimmed(reason)).object();
    const std::string outcome = mergedObjects(verdict, applies ? hotReload(context, *after, before->source) : "{}");
    return {mergedObjects(mergedObjects(outcome, adviceObject(*advice, applies)), playbookJson(*after))};
}

} // namespace gb::api
