#include "core/api/context.h"
#include "core/api/input.h"
#include "core/base/text.h"
#include "core/document/json.h"
#include "core/research/conversation/details.h"
#include "core/workspace/live/connection.h"
#include "core/workspace/live/database.h"
#include "core/workspace/live/kill_switch.h"
#include "core/workspace/live/running.h"
#include "core/workspace/stored/journal_exports.h"

namespace gb::api {
namespace {

using research::Details;
using workspace::KillReport;

Response showJournal(Context& context, const Request& request) {
    constexpr std::int64_t most = std::numeric_limits<int>::max();
    std::vector<std::string> sources;
    std::ranges::transform(journal::allSources, std::back_inserter(sources),
                           [](journal::Source each) { return std::string(nameOf(each)); });
    Query query(request);
    const journal::Source source = journal::allSources[query.choice("source", sources).value_or(0)];
    const workspace::JournalFilter filter{.playbookId = query.text("playbook"),
                                          .run = query.whole("run", 1, most),
                                          .symbol = query.text("symbol"),
                                          .tag = query.text("tag")};
    const std::int64_t limit = query.whole("limit", 0, 10'000).value_or(1'000);
    const std::int64_t offset = query.whole("offset", 0, most).value_or(0);
    if (query.mistakes()) {
        return *query.mistakes();
    }
    const auto json = workspace::readJournal(context.folder(), source).and_then([&](const workspace::Journal& all) {
        workspace::JournalExtract found = workspace::extract(all, filter);
        const std::int64_t total = std::ssize(found.entries);
        found.entries = journal::Selection(found.entries.begin() + std::min(offset, total),
                                           found.entries.begin() + std::min(offset + limit, total));
        return workspace::journalJson(context.folder(), found).map([&](const std::string& page) {
            return mergedObjects(Details().whole("total", total).whole("offset", offset).object(), page);
        });
    });
    return json ? Response{*json} : refusal(faults::failed, json.error());
}

Response showKillSwitch(Context& context, const Request& /*request*/) {
    const auto status = workspace::runningStatus(context.folder());
    const bool on = workspace::isKillSwitchOn(context.folder()) || (status && status->killSwitch);
    return {Details().flag("on", on).object()};
}

/// Waits for the workspace's engine, in whichever program, and for this program's own practice market.
Result<KillReport> killRunning(const Context& context, std::chrono::seconds patience) {
    using Engine = KillReport::Engine;
    workspace::withRunningSession(context.folder(),
                                  [](workspace::LiveSession& session) { std::ignore = session.setKillSwitch(true); });
    Result<KillReport> report;
    context.waitUntil(patience, [&] {
        // A second at a time, so that the server can stop meanwhile.
        report = workspace::kill(context.folder(), std::chrono::seconds(1));
        if (!report) {
            return true;
        }
        const bool answered =
            report->engine == Engine::NotRunning || (report->engine != Engine::Silent && report->held.empty());
        const auto own = workspace::runningStatus(context.folder());
        if (own && own->replay) {
            std::ranges::copy(own->held(), std::back_inserter(report->held));
        }
        return answered && (!own || (own->killSwitch && own->held().empty()));
    });
    return report;
}

Result<KillReport> killEverywhere(const Context& context, std::chrono::seconds patience) {
    const auto findToken = [&] {
        return context.secret(patience, [folder = context.folder()](QObject* receiver, auto answer) {
            workspace::askToken(folder, receiver, std::move(answer));
        });
    };
    return killRunning(context, patience).and_then([&](KillReport report) -> Result<KillReport> {
        // A paper engine knows nothing of what an earlier one left at the broker.
        const auto atBroker = workspace::storedHoldings(context.folder(), workspace::Book::Terminal);
        if (!atBroker || atBroker->empty()) {
            return atBroker.map([&](const auto& /*none*/) { return report; });
        }
        if (report.engine == KillReport::Engine::NotRunning) {
            return workspace::kill(context.folder(), patience, findToken);
        }
        report.held = report.held.empty() ? *atBroker : report.held;
        return report;
    });
}

Response throwKillSwitch(Context& context, const Request& request) {
    Body body(request);
    const document::Fields fields = body.fields({"on", "wait_seconds"});
    const bool on = fields.flag("on").value_or(true);
    const std::chrono::seconds patience(fields.whole("wait_seconds", 1, 60).value_or(10));
    if (const auto mistakes = body.mistakes()) {
        return *mistakes;
    }
    if (!on) {
        return refusal(faults::noReset, Text::tr("The API never resets the kill switch."),
                       Text::tr("Reset it in the window, or with glassbox-cli kill --reset."));
    }
    const auto report = killEverywhere(context, patience);
    if (!report) {
        return refusal(faults::failed, report.error());
    }
    constexpr std::array engines{"not_running", "silent", "unlinked", "linked"};
    std::vector<std::string> held;
    std::ranges::transform(report->held, std::back_inserter(held), document::jsonString);
    const bool flat = held.empty() && report->engine != KillReport::Engine::Silent;
    return {Details()
                .flag("on", true)
                .flag("all_closed", flat)
                .list("held", held)
                .text("engine", engines[static_cast<std::size_t>(report->engine)])
                .object(),
            flat ? 200 : 202};
}

} // namespace

std::vector<Route> accountRoutes() {
    return {{"GET", "/api/journal", showJournal, {"source", "playbook", "symbol", "run", "tag", "limit", "offset"}},
            {"GET", "/api/kill-switch", showKillSwitch},
            {"POST", "/api/kill-switch", throwKillSwitch}};
}

} // namespace gb::api
