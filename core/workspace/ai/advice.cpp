#include "core/workspace/ai/advice.h"

#include "core/ai/client.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/edit.h"
#include "core/document/json.h"
#include "core/workspace/ai/briefing.h"
#include "core/workspace/ai/chats.h"
#include "core/workspace/ai/update_tag.h"
#include "core/workspace/examples.h"
#include "core/workspace/playbooks.h"

#include <QFileInfo>

namespace gb::workspace {
namespace {

constexpr int mostRepairs = 2;

/// A request with its playbook read, its data cut and its prompt written.
struct PreparedAdvice {
    playbook::Loaded before; ///< All null for a new playbook.
    std::optional<Trial> trial;
    Briefing briefing;
};

Result<PreparedAdvice> prepareAdvice(const AdviceRequest& request, const Progress& progress) {
    if (request.turns.empty() || !request.turns.back().fromUser || trimmed(request.turns.back().text).empty()) {
        return fail(Text::tr("There is no question."), Text::tr("Describe a strategy, or say what to look into."));
    }
    PreparedAdvice prepared;
    if (!request.playbook.empty()) {
        prepared.before = loadPlaybook(request.playbook, {});
        if (!prepared.before.asRead) {
            return fail(Text::tr("The playbook is not JSON, so a change to it could not be checked."),
                        Text::tr("Mend its syntax first."));
        }
        auto trial = Trial::open(request, *prepared.before.asRead, progress);
        if (!trial) {
            return fail(trial.error());
        }
        prepared.trial = std::move(*trial);
    } else if (request.trial) {
        // The data is read only once the symbols are known, but a slip in a path should not cost a reply.
        for (const DataFile& file : request.trial->data.files) {
            if (!QFileInfo::exists(QString::fromStdString(file.path))) {
                return fail({.file = file.path,
                             .cause = Text::tr("There is no such file."),
                             .remedy = Text::tr("Check its path.")});
            }
        }
    }
    return writeBriefing(request, request.playbook.empty() ? nullptr : &prepared.before,
                         prepared.trial ? &*prepared.trial : nullptr, progress)
        .map([&prepared](Briefing briefing) {
            prepared.briefing = std::move(briefing);
            return std::move(prepared);
        });
}

/// A new playbook starts with no autonomy, and under an id that cannot be taken for another's.
std::string asNewPlaybook(const playbook::Playbook& playbook, const std::string& folder) {
    const auto library = listLibrary(folder).value_or(std::vector<LibraryEntry>());
    // A playbook in a file is known here only by its chat.
    const auto isTaken = [&](const std::string& id) {
        return std::ranges::count(library, id, &LibraryEntry::id) > 0 ||
               std::ranges::count(examples(), id, &Example::id) > 0 ||
               !readChat(folder, id).value_or(std::vector<ChatExchange>()).empty();
    };
    std::string id = playbook.id;
    for (int number = 2; isTaken(id); ++number) {
        id = fmt::format("{}-{}", playbook.id, number);
    }
    document::JsonEdit edit(document::writeJson(playbook.document->root()));
    edit.set("/id", document::jsonString(id));
    if (playbook.autonomy != playbook::Autonomy::SignalOnly) {
        edit.set("/autonomy", R"("signal_only")");
    }
    return edit.result().value_or("");
}

/// The user's text with only the differences put in, so that its layout and the graph's survive.
std::string mergedInto(const std::string& base, const playbook::Playbook& playbook) {
    document::JsonEdit edit(base);
    document::JsonEdit wanted(playbook.document->source());
    if (const std::string layout = edit.sourceOf("/ui"); !layout.empty()) {
        wanted.set("/ui", layout);
    }
    const std::string whole = wanted.result().value_or(playbook.document->source());
    return edit.set("", whole).result().value_or(whole);
}

/// Takes in a finished reply. Gives what is wrong with it, for a repair round; empty if nothing is.
std::string takeReply(const AdviceRequest& request, const std::string& reply, Advice& advice) {
    const TaggedReply parts = readUpdateTag(reply);
    advice.reply = reply;
    advice.words = advice.words.empty() ? parts.words : advice.words;
    advice.outcome = Advice::Outcome::Answered;
    advice.trouble.reset();
    std::string faults = parts.fault;
    if (parts.update) {
        playbook::Loaded loaded = loadPlaybook(*parts.update, {});
        if (!loaded.playbook) {
            std::erase_if(loaded.findings, [](const auto& each) { return each.severity != document::Severity::Error; });
            faults = findingsText(loaded.findings);
        } else if (auto proposal = makeProposal(request.playbook, request.playbook.empty()
                                                                      ? asNewPlaybook(*loaded.playbook, request.folder)
                                                                      : mergedInto(request.playbook, *loaded.playbook));
                   !proposal) {
            faults = proposal.error().describe();
        } else if (request.playbook.empty() || !proposal->changes.empty()) {
            advice.outcome = Advice::Outcome::Proposed;
            advice.proposal = std::move(*proposal);
        }
    } else if (faults.empty() && advice.repairs > 0) {
        faults = Text::tr("The reply has no <playbook_update>.");
    }
    if (!faults.empty()) {
        advice.outcome = Advice::Outcome::Invalid;
        advice.trouble = Problem{.cause = Text::tr("The reply's playbook cannot be used, so nothing was changed."),
                                 .remedy = Text::tr("Ask for these to be mended:\n{0}",
                                                    faults.substr(0, faults.find_last_not_of('\n') + 1))};
    }
    return faults;
}

void takeUnfinished(const ai::Reply& reply, Advice& advice) {
    advice.outcome = reply.ending == ai::Ending::CutOff     ? Advice::Outcome::CutOff
                     : reply.ending == ai::Ending::Declined ? Advice::Outcome::Declined
                                                            : Advice::Outcome::Incomplete;
    advice.reply = reply.text;
    advice.words = advice.words.empty() ? readUpdateTag(reply.text).words : advice.words;
    advice.trouble = reply.trouble;
}

void addUsage(const ai::Usage& round, bool first, ai::Usage& total) {
    const auto add = [first](std::optional<std::int64_t> sum, std::optional<std::int64_t> more) {
        return first ? more : sum && more ? std::optional(*sum + *more) : std::nullopt;
    };
    total = {round.model, add(total.promptTokens, round.promptTokens), add(total.replyTokens, round.replyTokens),
             total.milliseconds + round.milliseconds};
}

Result<Advice> withEvidence(const AdviceRequest& request, const PreparedAdvice& prepared, Advice advice,
                            const Progress& progress) {
    if (advice.proposal) {
        // A new playbook's symbols are known only now.
        const auto trial = request.playbook.empty() ? Trial::open(request, *advice.proposal->loaded.playbook, progress)
                                                    : prepared.trial;
        if (!trial) {
            advice.proposal->evidence.untested = trial.error().describe();
        } else if (*trial && !(*trial)->test(prepared.before.playbook, *advice.proposal, progress)) {
            return cancelled();
        }
    }
    return progress.report(1) ? Result<Advice>(std::move(advice)) : cancelled();
}

} // namespace

Result<Briefing> briefingFor(const AdviceRequest& request, const Progress& progress) {
    return prepareAdvice(request, progress).map(&PreparedAdvice::briefing);
}

Result<Advice> askForAdvice(const AdviceRequest& request, const AiAccess& access, const AdviceListener& listener) {
    const auto stage = [&listener](const std::string& sentence) {
        if (listener.stage) {
            listener.stage(sentence);
        }
    };
    const auto grown = [&listener](const std::string& text) {
        if (listener.words) {
            listener.words(readUpdateTag(text).words);
        }
    };
    const Progress& progress = listener.progress;
    const bool builds = request.playbook.empty();
    stage(Text::tr("Preparing the prompt…"));
    const auto prepared = access.ready().and_then([&] { return prepareAdvice(request, progress); });
    const auto model = prepared.and_then([&](const PreparedAdvice& /*prepared*/) {
        return ai::chooseModel(access.endpoint(), builds ? access.settings.buildModel : access.settings.refineModel,
                               builds ? ai::Task::Build : ai::Task::Refine, progress);
    });
    if (!model) {
        return fail(model.error());
    }
    Advice advice{.briefing = prepared->briefing};
    std::vector<ai::Turn>& turns = advice.briefing.prompt.turns;
    // The chat is stored, and a key can be pasted into the wrong box.
    turns.back().text = ai::withoutKey(turns.back().text, access.key);
    stage(Text::tr("Asking {0}…", printable(model->id)));
    for (;; ++advice.repairs) {
        const auto reply = ai::ask(access.endpoint(), *model, advice.briefing.prompt, progress, grown);
        if (!reply) {
            return fail(reply.error());
        }
        addUsage(reply->usage, advice.repairs == 0, advice.usage);
        if (reply->ending != ai::Ending::Finished) {
            takeUnfinished(*reply, advice);
            return advice;
        }
        const std::string faults = takeReply(request, reply->text, advice);
        if (faults.empty() || advice.repairs == mostRepairs) {
            break;
        }
        stage(Text::tr("Its playbook has errors. Asking for repair {0} of {1}…", advice.repairs + 1, mostRepairs));
        turns.push_back({false, reply->text.empty() ? "…" : reply->text});
        turns.push_back({true, "Your playbook cannot be used:\n\n" + faults +
                                   "\n\nGive the whole playbook again, mended, in one <playbook_update>."});
    }
    if (advice.proposal) {
        stage(Text::tr("Testing the proposal…"));
    }
    return withEvidence(request, *prepared, std::move(advice), progress);
}

Result<Advice> takePastedAdvice(const AdviceRequest& request, const std::string& reply, const Progress& progress) {
    if (trimmed(reply).empty()) {
        return fail(Text::tr("The reply is empty."), Text::tr("Copy the whole of the other chat's answer."));
    }
    return prepareAdvice(request, progress).and_then([&](const PreparedAdvice& prepared) {
        Advice advice{.briefing = prepared.briefing};
        takeReply(request, withUpdateTag(reply), advice);
        return withEvidence(request, prepared, std::move(advice), progress);
    });
}

std::string_view nameOf(Advice::Outcome outcome) {
    static constexpr std::array names{"answered", "proposed", "invalid", "cut_off", "declined", "incomplete"};
    return names[static_cast<std::size_t>(outcome)];
}

std::string usageText(const ai::Usage& usage) {
    if (usage.model.empty()) {
        return Text::tr("Pasted");
    }
    const auto count = [](std::optional<std::int64_t> tokens) {
        return tokens ? grouped(static_cast<double>(*tokens)) : Text::tr("unknown");
    };
    return Text::tr("{0} · tokens in: {1}, out: {2} · {3:.1f} s", printable(usage.model), count(usage.promptTokens),
                    count(usage.replyTokens), static_cast<double>(usage.milliseconds) / 1'000);
}

} // namespace gb::workspace
