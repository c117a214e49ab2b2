#include "core/api/context.h"
#include "core/api/input.h"
#include "core/api/shelf.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json.h"
#include "core/research/conversation/details.h"
#include "core/workspace/design/editing.h"
#include "core/workspace/examples.h"
#include "core/workspace/runs/conversation.h"

namespace gb::api {
namespace {

using research::Details;
using workspace::Backtest;
using Playing = StartedBacktest::Playing;

constexpr int mostTicks = 1'000'000'000;
constexpr std::size_t mostEventBytes = std::size_t{32} * 1024 * 1024;

Checked<std::string> exampleText(const std::string& id) {
    std::vector<std::string> ids;
    for (const workspace::Example& example : workspace::examples()) {
        if (ids.emplace_back(example.id) == id) {
            return orRefuse(faults::failed, workspace::readPlaybookText(example.path));
        }
    }
    return refuse(faults::notFound, Text::tr("There is no example {0}.", inQuotes(id)), suggestion(id, ids));
}

Response startBacktest(Context& context, const Request& request) {
    Body body(request);
    auto run = body.run(body.root(), context.folder(), {"playbook_id", "config", "example", "journal"});
    const document::Fields fields = body.fields();
    const auto key = fields.whole("playbook_id", 0, std::numeric_limits<int>::max());
    const auto example = fields.text("example");
    const document::Node* config = fields.get("config", document::Node::Kind::Object);
    const bool keep = fields.flag("journal").value_or(false);
    body.requireOneOf({"playbook_id", "config", "example"});
    if (const auto mistakes = body.mistakes()) {
        return *mistakes;
    }
    Checked<std::string> source = config != nullptr ? document::writeJson(*config) : std::string();
    if (key) {
        source = findShelved(context, *key).map([](const Shelved& found) { return found.source; });
    } else if (example) {
        source = exampleText(*example);
    }
    const auto loaded = source.and_then([](const std::string& text) { return lintedPlaybook(text); });
    if (!loaded) {
        return loaded.error();
    }
    run.playbookSource = *source;
    run.playbookPath = loaded->playbook->id + ".json";
    const auto started = context.backtests.start(std::move(run), loaded->playbook->id, keep);
    return started ? Response{(*started)->json(), 202} : started.error();
}

Response listBacktests(Context& context, const Request& /*request*/) {
    std::vector<std::string> items;
    std::ranges::transform(context.backtests.all(), std::back_inserter(items), &StartedBacktest::json);
    return {'[' + joined(items) + ']'};
}

Response showBacktest(Context& context, const Request& request) {
    const auto found = context.backtests.find(request.numbers[0]);
    return found ? Response{(*found)->json()} : found.error();
}

Response deleteBacktest(Context& context, const Request& request) {
    const std::int64_t id = request.numbers[0];
    if (const auto found = context.backtests.find(id); !found) {
        return found.error();
    }
    context.backtests.drop(id);
    return {Details().whole("id", id).flag("deleted", true).object()};
}

struct FinishedBacktest {
    const Backtest& backtest;
    StartedBacktest& started;
};

/// Makes a route of one that needs a finished backtest.
template <Response (*Answer)(const FinishedBacktest&, const Request&)>
Response whenFinished(Context& context, const Request& request) {
    const auto found = context.backtests.find(request.numbers[0]);
    const auto result = found.and_then([](const auto& started) { return started->result(); });
    return result ? Answer({**result, **found}, request) : result.error();
}

Response showReport(const FinishedBacktest& run, const Request& /*request*/) {
    return {workspace::reportJson(run.backtest)};
}

Response showTick(const FinishedBacktest& run, const Request& request) {
    const std::int64_t number = request.numbers[1];
    if (const engine::Tick count = tickerOf(run.backtest).tickCount(); number < 1 || number > count) {
        return refusal(faults::notFound, Text::tr("There is no tick {0}.", number),
                       Text::tr("This run's go from 1 to {0}.", count));
    }
    return {workspace::tickJson(run.backtest, number - 1)};
}

Response showEvents(const FinishedBacktest& run, const Request& request) {
    const sim::Ticker& ticker = tickerOf(run.backtest);
    Query query(request);
    workspace::LogRequest range{query.instant("from"), query.instant("to"),
                                query.choice("changes_only", {"false", "true"}) == 1U};
    if (const auto first = query.whole("first_tick", 1, ticker.tickCount())) {
        range.from = std::max(range.from, std::optional(ticker.timeOf(*first - 1)));
    }
    if (const auto last = query.whole("last_tick", 1, ticker.tickCount())) {
        const UtcSeconds end = ticker.timeOf(*last - 1) + 1;
        range.to = std::min(range.to.value_or(end), end);
    }
    if (query.mistakes()) {
        return *query.mistakes();
    }
    std::string log;
    const auto written = workspace::writeLog(
        run.backtest, range, [&log](std::string_view part) { return log.append(part).size() <= mostEventBytes; });
    if (log.size() > mostEventBytes) {
        return refusal(faults::badRequest, Text::tr("These events come to over {0} MB.", mostEventBytes >> 20U),
                       Text::tr("Ask for a shorter range, or add changes_only=true."));
    }
    return written ? Response{std::move(log)} : refusal(faults::badRequest, written.error());
}

/// Where the replay stands after the change, with that tick's events.
Response replayed(const FinishedBacktest& run, const Body& body, const std::function<void(Playing&)>& change) {
    if (const auto mistakes = body.mistakes()) {
        return *mistakes;
    }
    const Playing now = run.started.play(change);
    return {mergedObjects(Details()
                              .flag("paused", now.clock.paused())
                              .flag("complete", now.clock.complete())
                              .number("ticks_per_second", now.ticksPerSecond)
                              .whole("ticks", tickerOf(run.backtest).tickCount())
                              .object(),
                          workspace::tickJson(run.backtest, now.clock.tick()))};
}

Response showReplay(const FinishedBacktest& run, const Request& request) {
    return replayed(run, Body(request), [](Playing& /*playing*/) {});
}

Response stepReplay(const FinishedBacktest& run, const Request& request) {
    Body body(request);
    const int ticks = body.fields({"ticks"}).whole("ticks", -mostTicks, mostTicks).value_or(1);
    return replayed(run, body, [ticks](Playing& playing) { playing.clock.step(ticks); });
}

Response seekReplay(const FinishedBacktest& run, const Request& request) {
    Body body(request);
    const document::Fields fields = body.fields({"tick", "time"});
    engine::Tick tick = fields.whole("tick", 1, static_cast<int>(tickerOf(run.backtest).tickCount())).value_or(1) - 1;
    if (const auto time = body.instant(fields, "time")) {
        const auto found = workspace::tickAt(run.backtest, *time);
        if (!found) {
            return refusal(faults::badRequest, found.error());
        }
        tick = *found;
    }
    body.requireOneOf({"tick", "time"});
    return replayed(run, body, [tick](Playing& playing) { playing.clock.seek(tick); });
}

Response pauseReplay(const FinishedBacktest& run, const Request& request) {
    Body body(request);
    body.fields({});
    return replayed(run, body, [](Playing& playing) { playing.clock.pause(); });
}

Response resumeReplay(const FinishedBacktest& run, const Request& request) {
    Body body(request);
    const auto speed = body.fields({"ticks_per_second"}).positive("ticks_per_second", 1e6);
    return replayed(run, body, [speed](Playing& playing) {
        playing.ticksPerSecond = speed.value_or(playing.ticksPerSecond);
        playing.clock.resume();
    });
}

} // namespace

std::vector<Route> backtestRoutes() {
    return {{"POST", "/api/backtests", startBacktest},
            {"GET", "/api/backtests", listBacktests},
            {"GET", "/api/backtests/{id}", showBacktest},
            {"DELETE", "/api/backtests/{id}", deleteBacktest},
            {"GET", "/api/backtests/{id}/report", whenFinished<showReport>},
            {"GET", "/api/backtests/{id}/ticks/{tick}", whenFinished<showTick>},
            {"GET",
             "/api/backtests/{id}/events",
             whenFinished<showEvents>,
             {"first_tick", "last_tick", "from", "to", "changes_only"}},
            {"GET", "/api/backtests/{id}/replay", whenFinished<showReplay>},
            {"POST", "/api/backtests/{id}/replay/step", whenFinished<stepReplay>},
            {"POST", "/api/backtests/{id}/replay/seek", whenFinished<seekReplay>},
            {"POST", "/api/backtests/{id}/replay/pause", whenFinished<pauseReplay>},
            {"POST", "/api/backtests/{id}/replay/resume", whenFinished<resumeReplay>}};
}

} // namespace gb::api
