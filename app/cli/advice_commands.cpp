#include "app/cli/layout.h"
#include "app/cli/options.h"
#include "app/cli/outputs.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/workspace/ai/chats.h"
#include "core/workspace/design/editing.h"
#include "core/workspace/environment.h"
#include "core/workspace/input_paths.h"
#include "core/workspace/playbooks.h"

#include <sstream>

namespace gb::cli {
namespace {

using workspace::Advice;
using workspace::AdviceRequest;
using workspace::ChatExchange;
using workspace::Proposal;

/// What is being built or refined.
struct AdviceSubject {
    AdviceRequest request;
    std::string path; ///< These two are empty for a new playbook.
    std::string id;
};

std::string paragraphs(const std::string& text) {
    std::string all;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        all += wrapped("", line);
    }
    return all;
}

std::string evidenceText(const workspace::Evidence& evidence) {
    std::string text;
    if (evidence.untested.empty()) {
        text = heading(Text::tr("Seen: {0}. Withheld: {1}.", periodText(evidence.seen.period),
                                periodText(evidence.withheld.period)));
        std::vector<Row> rows = evidence.rows();
        rows.insert(rows.begin(), evidence.isNew ? Row{"", Text::tr("Seen"), Text::tr("Withheld")}
                                                 : Row{"", Text::tr("Seen, before"), Text::tr("after"),
                                                       Text::tr("Withheld, before"), Text::tr("after")});
        text += table(rows, evidence.isNew ? "<>>" : "<>>>>");
    }
    return text + '\n' + wrapped("", evidence.verdictText());
}

std::string proposalText(const Proposal& proposal) {
    std::string text = proposal.changes.empty() ? "" : heading(Text::tr("Changes"));
    for (const auto& [place, before, after] : proposal.changes) {
        text += wrapped("  ", place);
        // The marks of a diff would read as the numbers' signs.
        text += parseNumber(before) && parseNumber(after) ? wrapped("    ", fmt::format("{} -> {}", before, after))
                                                          : (before.empty() ? "" : wrapped("    - ", before)) +
                                                                (after.empty() ? "" : wrapped("    + ", after));
    }
    std::vector<std::string> guarded;
    std::ranges::transform(proposal.guarded, std::back_inserter(guarded), &workspace::GuardedChange::sentence);
    return text + sentences(Text::tr("Needs your explicit say"), guarded) +
           sentences(Text::tr("Before you arm it"), proposal.cautions) +
           sentences(Text::tr("Lint"), proposal.warnings) + evidenceText(proposal.evidence);
}

Result<AdviceSubject> subjectFrom(const Flags& flags, bool refines) {
    AdviceSubject subject{{.folder = workspace::workspaceFolder(flags.workspace)}};
    if (refines) {
        const auto path = flags.playbook.empty() ? examplePath(flags.example) : flags.playbook;
        const auto loaded = path.and_then(workspace::openPlaybook);
        if (!loaded || !loaded->asRead) {
            return fail(loaded ? document::errorsAsProblem(loaded->findings, *path).value() : loaded.error());
        }
        subject.path = *path;
        subject.id = workspace::chatIdOf(*loaded->asRead);
        subject.request.playbook = loaded->document->source();
    }
    const auto data = dataRequest(flags.data);
    const auto settings = runSettings(flags.run);
    const auto chat =
        flags.advice.continues ? workspace::readChat(subject.request.folder, subject.id) : std::vector<ChatExchange>();
    if (!data || !settings || !chat) {
        return fail(!data ? data.error() : !settings ? settings.error() : chat.error());
    }
    if (data->demo || !data->files.empty() || !data->symbol.empty() || settings->from || settings->to) {
        subject.request.trial = workspace::BacktestRequest{subject.path, *data, *settings};
    }
    subject.request.turns = workspace::turnsOf(*chat);
    const bool onlyPasted = flags.advice.question.empty() && !flags.advice.reply.empty();
    subject.request.turns.push_back({true, onlyPasted ? Text::tr("A reply from another chat") : flags.advice.question});
    return subject;
}

Result<Advice> adviceOn(const AdviceRequest& request, const AdviceFlags& flags) {
    if (!flags.reply.empty()) {
        return workspace::readPlaybookText(flags.reply).and_then([&request](const std::string& reply) {
            return workspace::takePastedAdvice(request, reply);
        });
    }
    auto access = workspace::awaitAiAccess(request.folder);
    if (const auto ready = access.and_then(&workspace::AiAccess::ready); !ready) {
        return fail(ready.error().cause,
                    ready.error().remedy + ' ' + Text::tr("Or use any chat, with --print-prompt and then --reply."));
    }
    return workspace::askForAdvice(request, *access,
                                   {.stage = [](const std::string& sentence) { prompt(sentence + '\n'); }});
}

workspace::Guarded guardedSay(const AdviceFlags& flags) {
    return flags.acceptGuarded ? workspace::Guarded::AcceptedByUser : workspace::Guarded::Refuse;
}

Status tellOfAdvice(const Flags& flags, const std::string& text) {
    return flags.json || flags.advice.out == "-" ? Status::Done : deliver("-", text);
}

/// A new playbook always goes into the library, so that a paid reply is never lost.
Status carryOutProposal(const Flags& flags, const AdviceSubject& subject, const Proposal& proposal,
                        std::int64_t exchange) {
    const AdviceFlags& own = flags.advice;
    const std::string& folder = subject.request.folder;
    const bool isNew = proposal.base.empty();
    if (!isNew && !own.apply && own.out.empty()) {
        return tellOfAdvice(flags, '\n' +
                                       Text::tr("Nothing was changed. To take it, run refine --apply on this "
                                                "playbook with no question.") +
                                       '\n');
    }
    if (const auto allowed = checkApplicable(proposal, subject.request.playbook, guardedSay(own)); !allowed) {
        return report(allowed.error());
    }
    const Status written = own.out.empty() ? Status::Done : deliver(own.out, proposal.source());
    if (!isNew && !own.apply) {
        return written;
    }
    const auto entry = workspace::applyToPath(folder, subject.path, proposal, guardedSay(own));
    if (!entry) {
        return report(entry.error());
    }
    if (const auto noted = workspace::decideProposal(folder, exchange, ChatExchange::Decision::Applied); !noted) {
        warn(noted.error().describe());
    }
    const std::string saved = Text::tr("Saved {0} in the library as version {1}.", inQuotes(entry->id), entry->version);
    const std::string reload = Text::tr("If it is armed, the armed version goes on until you reload it.");
    return std::max(written, tellOfAdvice(flags, '\n' + wrapped("", isNew ? saved : saved + ' ' + reload)));
}

Status applyLastProposal(const Flags& flags, const AdviceSubject& subject) {
    const auto chat = workspace::readChat(subject.request.folder, subject.id);
    if (!chat) {
        return report(chat.error());
    }
    const auto last = std::find_if(chat->rbegin(), chat->rend(), [](const auto& each) { return each.proposal; });
    if (last == chat->rend() || last->decision != ChatExchange::Decision::Open || last->proposal->base.empty()) {
        return report({.cause = Text::tr("This playbook has no open proposal."), .remedy = Text::tr("Ask for one.")});
    }
    return std::max(tellOfAdvice(flags, proposalText(*last->proposal)),
                    carryOutProposal(flags, subject, *last->proposal, last->key));
}

Status consult(const Flags& flags, const AdviceSubject& subject) {
    const auto advice = adviceOn(subject.request, flags.advice);
    if (!advice) {
        return report(advice.error());
    }
    const Status told = flags.json ? deliver("-", workspace::adviceJson(*advice))
                                   : tellOfAdvice(flags, paragraphs(advice->words) +
                                                             (advice->proposal ? proposalText(*advice->proposal) : "") +
                                                             '\n' + workspace::usageText(advice->usage) + '\n');
    const bool builds = subject.path.empty();
    const std::string id = builds && advice->proposal ? advice->proposal->loaded.playbook->id : subject.id;
    const auto stored = workspace::addToChat(subject.request.folder, id, *advice);
    if (!stored) {
        warn(stored.error().describe());
    } else if (id != subject.id && flags.advice.continues) {
        if (const auto moved = workspace::moveChat(subject.request.folder, subject.id, id); !moved) {
            warn(moved.error().describe());
        }
    }
    if (advice->trouble) {
        return report(*advice->trouble);
    }
    if (advice->proposal) {
        return std::max(told, carryOutProposal(flags, subject, *advice->proposal, stored ? stored->key : 0));
    }
    return builds || !flags.advice.out.empty()
               ? report({.cause = Text::tr("The reply gives no new playbook, so none was written."),
                         .remedy = Text::tr("Answer it, or say more, with --continue.")})
               : told;
}

Status adviceCommand(const Flags& flags, bool refines) {
    const AdviceFlags& own = flags.advice;
    const bool asks = !trimmed(own.question).empty() || !own.reply.empty();
    if (!asks && !own.apply) {
        return report({.cause = Text::tr("There is no question."),
                       .remedy = Text::tr("Describe a strategy, or say what to look into, in quotes.")},
                      Status::BadUsage);
    }
    if (flags.json && (own.out == "-" || !asks)) {
        return report({.cause = Text::tr("--json needs a question, and stdout for itself."),
                       .remedy = Text::tr("Leave it out, or give --out a file.")},
                      Status::BadUsage);
    }
    const auto subject = subjectFrom(flags, refines);
    if (!subject) {
        return report(subject.error());
    }
    const workspace::BacktestRequest inputs{subject->path, dataRequest(flags.data).value()};
    if (const auto problem = checkOutputs({.report = own.out}, inputPathsOf(inputs))) {
        return report(*problem, Status::BadUsage);
    }
    if (!asks) {
        return applyLastProposal(flags, *subject);
    }
    if (own.printPrompt) {
        const auto briefing = workspace::briefingFor(subject->request);
        return briefing ? deliver("-", briefing->prompt.asText()) : report(briefing.error());
    }
    return consult(flags, *subject);
}

} // namespace

Status buildCommand(const Flags& flags) {
    return adviceCommand(flags, false);
}

Status refineCommand(const Flags& flags) {
    if (flags.playbook.empty() && flags.example.empty()) {
        return report(
            {.cause = Text::tr("No playbook is given."), .remedy = Text::tr("Add --playbook FILE or --example ID.")},
            Status::BadUsage);
    }
    return adviceCommand(flags, true);
}

} // namespace gb::cli
