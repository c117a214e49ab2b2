#include "core/workspace/ai/briefing.h"

#include "core/ai/skills.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/journal/recorder.h"
#include "core/research/measured_lint.h"
#include "core/workspace/ai/changes.h"
#include "core/workspace/ai/reference.h"
#include "core/workspace/design/editing.h"
#include "core/workspace/examples.h"
#include "core/workspace/playbooks.h"
#include "core/workspace/stored/journal_exports.h"

// What is written here is for the model, and so is not translated.
namespace gb::workspace {
namespace {

constexpr std::ptrdiff_t recentTrades = 10;
constexpr std::size_t mostFindingsSent = 30;

std::string promptFile(const std::string& name) {
    return readPlaybookText(":/prompts/" + name + ".md").value();
}

std::string playbookForPrompt(document::Node root) {
    std::erase_if(root.children, [](const document::Node& member) { return member.key == "ui"; });
    return compactJson(root);
}

journal::Selection lastOf(const journal::Selection& entries) {
    return {entries.end() - std::min(recentTrades, std::ssize(entries)), entries.end()};
}

std::string tradesSection(const journal::Selection& entries, const std::vector<journal::Snapshots>& ofLast) {
    std::string text = "## Analytics, with the win rates of each entry condition\n\n" +
                       briefAnalyticsJson(journal::analyse(entries)) + "\n\n## Recent trades\n\n";
    for (std::size_t index = 0; const journal::Entry* entry : lastOf(entries)) {
        text += briefEntryJson(*entry, ofLast[index++]) + '\n';
    }
    return text + (entries.empty() ? "None.\n" : "");
}

std::string blockersSection(const playbook::Playbook& playbook, const research::Census& census) {
    std::string text =
        "\n## Blockers\n\nFor each rule: how often it was evaluated, true, and the only one that failed.\n\n";
    playbook.forEachCondition([&](const playbook::Phase& /*phase*/, const playbook::Condition& condition) {
        for (std::size_t rule = condition.firstRule; rule < condition.endRule; ++rule) {
            const auto& counts = census.rules[rule];
            text += fmt::format("- {} `{}`: {}, {}, {}\n", playbook.document->pointerTo(playbook.rules[rule].span),
                                playbook.rules[rule].text(), counts.evaluations, counts.passed, counts.soleBlocker);
        }
    });
    for (const auto& refusal : census.refusals) {
        text += fmt::format("- Entries refused with {}: {}\n", refusal.first.code, refusal.count);
    }
    return text;
}

std::string holdsSection(const sim::HoldFigures& holds) {
    std::string text = holds.rules.empty() ? "" : "\n## Hold rules\n\n";
    for (const auto& [name, counts, profitWithout] : holds.rules) {
        text += fmt::format("- {}: true on {:.1f}% of evaluations; blocked {} of {} exit attempts (binding {:.1f}%); "
                            "longest streak {}; expired {} times; net profit {:.2f} with it and {:.2f} without\n",
                            name, counts.truePercent().value_or(0), counts.blocked, counts.exitAttempts,
                            counts.bindingPercent().value_or(0), counts.longestStreak, counts.expiries,
                            toMoney(holds.netProfit), toMoney(profitWithout));
    }
    return text;
}

/// Also adds the measured warnings to `findings`.
Result<std::string> backtestSection(const sim::Scenario& scenario, std::vector<document::Finding>& findings,
                                    const Progress& progress) {
    const auto report = sim::simulate(scenario, {}, progress);
    const auto census = research::takeCensus(scenario, progress);
    const auto records = journal::recordTrades(scenario, progress);
    if (!report || !census || !records) {
        return cancelled();
    }
    journal::Selection entries;
    std::vector<journal::Snapshots> ofLast;
    for (const journal::Record& record : *records) {
        entries.push_back(&record.entry);
        if (std::ssize(*records) - std::ssize(entries) < recentTrades) {
            ofLast.push_back(record.snapshots);
        }
    }
    findings = research::measuredLint(scenario.playbook(), *census, report->holds, std::move(findings));
    return fmt::format("\n# Backtest from {} to {}\n\n{} {} bars{}. Balance {:.2f} {}, net profit {:.2f}, largest "
                       "drawdown {:.2f}. The drawdown pause is ignored.\n\n",
                       isoDate(report->firstBar), isoDate(report->lastBar), report->bars, nameOf(report->baseTimeframe),
                       report->synthetic ? " of synthetic prices, which say nothing of a real market" : "",
                       toMoney(report->settings.account.balance), report->settings.account.currency,
                       toMoney(report->metrics.netProfit()), toMoney(report->metrics.maxDrawdown)) +
           tradesSection(entries, ofLast) + blockersSection(scenario.playbook(), *census) + holdsSection(report->holds);
}

/// Paper or live trades, without those that touch the withheld period.
Result<std::string> journalSection(const std::string& folder, const std::string& id, journal::Source source,
                                   Briefing& briefing) {
    const auto stored = readJournal(folder, source);
    if (!stored) {
        return fail(stored.error());
    }
    const Period withheld = briefing.withheld.value_or(Period());
    journal::Selection entries = extract(*stored, {.playbookId = id}).entries;
    const auto periodOf = [](const journal::Entry* entry) {
        return Period{std::min(entry->signalTime, entry->openTime), entry->lastTime() + 1};
    };
    std::erase_if(entries, [&](const journal::Entry* entry) { return periodOf(entry).overlaps(withheld); });
    if (entries.empty()) {
        return std::string();
    }
    std::map<bool, Period> aroundWithheld;
    for (const journal::Entry* entry : entries) {
        const Period period = periodOf(entry);
        Period& all = aroundWithheld.emplace(period.from >= withheld.until, period).first->second;
        all = {std::min(all.from, period.from), std::max(all.until, period.until)};
    }
    for (const auto& [later, period] : aroundWithheld) {
        briefing.seen.push_back(period);
    }
    return readSnapshots(folder, lastOf(entries)).map([&](const std::vector<journal::Snapshots>& ofLast) {
        return fmt::format("\n# The journal of {} trading, over all versions\n\n", journal::nameOf(source)) +
               tradesSection(entries, ofLast);
    });
}

Result<void> addResults(const AdviceRequest& request, const playbook::Loaded& loaded, const Trial* trial,
                        Briefing& briefing, const Progress& progress) {
    std::vector<document::Finding> findings = loaded.findings;
    auto results = trial != nullptr && loaded.playbook
                       ? trial->onSeen(loaded.playbook, progress).and_then([&](const sim::Scenario& scenario) {
                             return backtestSection(scenario, findings, progress);
                         })
                       : std::string("\nThere is no backtest of it.\n");
    for (const journal::Source source : {journal::Source::Paper, journal::Source::Live}) {
        results = results.and_then([&](const std::string& text) {
            return journalSection(request.folder, loaded.asRead->id, source, briefing)
                .map([&](const std::string& more) { return text + more; });
        });
    }
    return results.map([&](const std::string& text) {
        briefing.prompt.context = "# The playbook\n\n" + playbookForPrompt(loaded.document->root()) + '\n' +
                                  (findings.empty() ? "" : "\n## Lint\n\n" + findingsText(findings)) + text;
    });
}

bool tellsOfWithheld(const ChatTurn& turn, const Briefing& briefing) {
    return std::ranges::any_of(turn.seen, [withheld = briefing.withheld.value_or(Period())](const Period& each) {
        return each.overlaps(withheld);
    });
}

/// Both providers want turns that alternate, start with the user's and are not empty.
void addTurns(const AdviceRequest& request, Briefing& briefing) {
    std::vector<ai::Turn>& turns = briefing.prompt.turns;
    for (const ChatTurn& turn : request.turns) {
        if (tellsOfWithheld(turn, briefing) || trimmed(turn.text).empty() || (turns.empty() && !turn.fromUser)) {
            continue;
        }
        // The reply may repeat what this turn told.
        for (const Period& period : turn.seen) {
            if (std::ranges::count(briefing.seen, period) == 0 && !period.empty()) {
                briefing.seen.push_back(period);
            }
        }
        if (!turns.empty() && turns.back().fromUser == turn.fromUser) {
            turns.back().text += "\n\n" + turn.text;
        } else {
            turns.push_back({turn.fromUser, turn.text});
        }
    }
    if (request.trade) {
        turns.back().text += "\n\n" + request.trade->explanation;
        briefing.seen.push_back(request.trade->period);
    }
}

} // namespace

std::string findingsText(const std::vector<document::Finding>& findings) {
    std::string text;
    for (const document::Finding& finding : std::span(findings).first(std::min(findings.size(), mostFindingsSent))) {
        text += fmt::format("- {} at {}: {}\n", finding.severity == document::Severity::Error ? "error" : "warning",
                            finding.pointer.empty() ? fmt::format("line {}", finding.start.line) : finding.pointer,
                            finding.message());
    }
    return text;
}

Result<Briefing> writeBriefing(const AdviceRequest& request, const playbook::Loaded* playbook, const Trial* trial,
                               const Progress& progress) {
    Briefing briefing{.seen = {trial != nullptr ? trial->seen() : Period()}};
    if (trial != nullptr) {
        briefing.withheld = trial->withheld();
    }
    if (tellsOfWithheld(request.turns.back(), briefing)) {
        return fail(Text::tr("That question tells of the period that is now withheld from the model."),
                    Text::tr("Ask it afresh, or choose the data that it was first asked on."));
    }
    std::vector<std::string> subjects;
    if (playbook != nullptr) {
        for (const playbook::Indicator& indicator : playbook->asRead->indicators) {
            subjects.emplace_back(indicator.spec != nullptr ? indicator.spec->name : "");
        }
        if (const auto added = addResults(request, *playbook, trial, briefing, progress); !added) {
            return fail(added.error());
        }
    }
    addTurns(request, briefing);
    std::string said;
    for (const ChatTurn& turn : request.turns) {
        said += turn.fromUser ? turn.text + '\n' : "";
    }
    std::ranges::copy(ai::skillsForDescription(said), std::back_inserter(subjects));
    briefing.skills = ai::skillsForIndicators(subjects);
    briefing.prompt.stable = {promptFile(playbook != nullptr ? "refiner" : "builder"), promptFile("language"),
                              playbookReference()};
    if (playbook == nullptr) {
        briefing.prompt.stable.push_back("# An example\n\n" +
                                         playbookForPrompt(openPlaybook(examples().front().path)->document->root()));
    }
    briefing.prompt.stable.push_back(ai::skillsText(briefing.skills));
    return briefing;
}

} // namespace gb::workspace
