#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json.h"
#include "core/research/conversation/details.h"
#include "core/research/rule_words.h"
#include "core/research/standing.h"
#include "core/rulebook/regime.h"
#include "core/workspace/environment.h"
#include "core/workspace/runs/conversation.h"
#include "core/workspace/runs/run_notes.h"

namespace gb::workspace {
namespace {

using research::Details;
using research::numberOf;

/// One event a line. Each is related to the one before it about the same symbol in its tick.
std::vector<std::string> eventsJson(const Backtest& backtest, const research::Exchange& exchange) {
    const std::string time = isoTime(exchange.time);
    const std::int64_t tick = numberOf(exchange.tick);
    std::map<std::optional<std::size_t>, std::string> latest;
    std::vector<std::string> events;
    for (const research::Message& message : exchange.messages) {
        const research::MessageKind& kind = kindOf(message.type);
        const std::string id = fmt::format("\"{}.{}\"", tick, events.size() + 1);
        Details event;
        event.whole("tick", tick)
            .text("simulation_time", time)
            .text("agent", nameOf(kind.role))
            .text("event_type", kind.name)
            .text("symbol", message.symbol ? std::string_view(backtest.report.symbols[*message.symbol].name) : "")
            .text("summary", message.summary)
            .json("details", message.details)
            .text("rationale", message.rationale)
            .json("id", id)
            .json("related_events", '[' + std::exchange(latest[message.symbol], id) + ']');
        if (message.type == research::MessageType::SnapshotDelivered) {
            event.text("snapshot_ref", fmt::format("snap_tick{}", tick));
        }
        events.push_back(event.object());
    }
    return events;
}

/// Up to the opening of the list of events.
std::string heading(const Backtest& backtest, const Details& more) {
    const sim::Report& report = backtest.report;
    Details config;
    config.text("symbol", report.symbols.front().name)
        .text("start", isoTime(report.firstBar))
        .text("end", isoTime(report.lastBar))
        .money("initial_balance", report.settings.account.balance)
        .text("playbook", backtest.playbook->id)
        .text("timeframe", nameOf(report.baseTimeframe))
        .text("engine_version", version());
    std::vector<std::string> notices;
    std::ranges::transform(report.notices, std::back_inserter(notices), document::jsonString);
    Details all = more;
    all.text("simulation_id", simulationId(backtest))
        .text("created_at", isoTime(backtest.completedAt))
        .flag("reproduced", backtest.replay != nullptr)
        .list("notices", notices)
        .json("config", config.object())
        .json("events", "[");
    const std::string text = all.object();
    return text.substr(0, text.size() - 1);
}

std::string stateJson(const Backtest& backtest, const research::Standing& standing) {
    const playbook::Playbook& playbook = *backtest.playbook;
    std::vector<std::string> positions;
    std::vector<std::string> orders;
    Details phases;
    Details variables;
    for (std::size_t index = 0; const research::Standing::Symbol& own : standing.symbols) {
        const SymbolSpec& symbol = backtest.report.symbols[index++];
        phases.text(symbol.name, playbook.phases[own.phase].name);
        Details values;
        for (std::size_t slot = 0; const playbook::Variable& variable : playbook.variables) {
            const double value = own.variables[slot++];
            const auto text = research::textOf(playbook, variable, value);
            text ? values.json(variable.name, document::jsonString(*text)) : values.number(variable.name, value);
        }
        variables.json(symbol.name, values.object());
        const auto addHeld = [&](const research::Standing::Symbol& seat) {
            Details held = Details().text("symbol", symbol.name);
            if (backtest.rules && backtest.rules->tradesAlone) {
                held.text("model", playbook.phases[seat.phase].name);
            }
            if (seat.position) {
                positions.push_back(held.order(*seat.position, symbol).money("pnl", seat.floatingProfit).object());
            } else if (seat.pendingOrder) {
                orders.push_back(held.order(*seat.pendingOrder, symbol).object());
            }
        };
        addHeld(own);
        std::ranges::for_each(own.others, addHeld);
    }
    const sim::Metrics& metrics = standing.metrics;
    const Cents first = backtest.report.settings.account.balance;
    return Details()
        .money("initial_balance", first)
        .money("current_balance", standing.balance)
        .money("equity", metrics.equity)
        .money("margin_used", standing.marginUsed)
        .money("total_pnl", metrics.equity - first)
        .money("realized_pnl", standing.balance - first)
        .money("unrealized_pnl", metrics.equity - standing.balance)
        .whole("total_trades", metrics.trades)
        .whole("win_count", metrics.wins)
        .whole("loss_count", metrics.losses)
        .money("max_drawdown", metrics.maxDrawdown)
        .money("max_equity", metrics.peakEquity)
        .list("open_positions", positions)
        .list("pending_orders", orders)
        .json("phases", phases.object())
        .json("variables", variables.object())
        .object();
}

std::vector<research::TickSpan> spansOf(const sim::Ticker& ticker, research::TickSpan whole, bool changesOnly) {
    if (!changesOnly) {
        return {whole};
    }
    std::vector<research::TickSpan> spans;
    const auto add = [&](engine::Tick tick) {
        if (!spans.empty() && spans.back().end >= tick) {
            spans.back().end = std::min(tick + 1, whole.end);
        } else if (tick >= whole.first && tick < whole.end) {
            spans.push_back({tick, tick + 1});
        }
    };
    std::ranges::for_each(ticker.landmarks, add, &sim::Landmark::tick);
    add(ticker.tickCount() - 1);
    return spans;
}

} // namespace

Result<void> writeLog(const Backtest& backtest, const LogRequest& request, const TextSink& sink,
                      const Progress& progress) {
    constexpr std::size_t bytesAtATime = std::size_t{1} << 18U;
    const sim::Ticker& ticker = tickerOf(backtest);
    const research::TickSpan whole{request.from ? ticker.firstTickAtOrAfter(*request.from) : 0,
                                   request.to ? ticker.firstTickAtOrAfter(*request.to) : ticker.tickCount()};
    if (whole.first >= whole.end) {
        return fail(Text::tr("The run has no tick in the range asked for the log."),
                    Text::tr("Its ticks go from {0} to {1}, and a range's end is exclusive.",
                             isoTime(ticker.times.front()), isoTime(ticker.times.back())));
    }
    std::string text = heading(backtest, Details()
                                             .whole("first_tick", numberOf(whole.first))
                                             .whole("last_tick", numberOf(whole.end - 1))
                                             .flag("changes_only", request.changesOnly));
    const char* separator = "\n";
    const auto add = [&](const research::Exchange& exchange) {
        for (const std::string& event : eventsJson(backtest, exchange)) {
            text.append(std::exchange(separator, ",\n")).append(event);
        }
        const double done =
            static_cast<double>(exchange.tick - whole.first) / static_cast<double>(whole.end - whole.first);
        return text.size() < bytesAtATime || (sink(std::exchange(text, {})) && progress.report(done));
    };
    const auto transcript = transcriptOf(backtest);
    for (const research::TickSpan span : spansOf(ticker, whole, request.changesOnly)) {
        if (!transcript->read(span, research::Wording::WithDetails, add)) {
            return cancelled();
        }
    }
    return sink(text + "\n]}\n") ? Result<void>() : cancelled();
}

std::string tickJson(const Backtest& backtest, engine::Tick tick) {
    const research::Exchange exchange = transcriptOf(backtest)->at(tick, research::Wording::WithDetails);
    const std::string state =
        backtest.replay ? stateJson(backtest, research::standingAfter(*backtest.replay, tick)) : "null";
    return heading(backtest, Details()
                                 .whole("tick", numberOf(tick))
                                 .text("simulation_time", isoTime(exchange.time))
                                 .json("state", state)) +
           '\n' + joined(eventsJson(backtest, exchange), ",\n") + "\n]}\n";
}

std::string notesJson(const Backtest& backtest, const RunNotes& notes) {
    const auto placed = [&](engine::Tick tick) {
        return Details()
            .whole("tick", numberOf(tick))
            .text("simulation_time", isoTime(tickerOf(backtest).timeOf(tick)));
    };
    std::vector<std::string> checkpoints;
    checkpoints.reserve(notes.checkpoints.size());
    for (const RunNotes::Checkpoint& each : notes.checkpoints) {
        checkpoints.push_back(placed(each.tick).text("name", each.name).object());
    }
    std::vector<std::string> bookmarks;
    for (const RunNotes::Bookmark& each : notes.bookmarks) {
        const std::string& symbol = backtest.report.symbols[each.symbol].name;
        bookmarks.push_back(placed(each.tick).text("symbol", symbol).text("note", each.note).object());
    }
    return Details().list("checkpoints", checkpoints).list("bookmarks", bookmarks).object() + '\n';
}

} // namespace gb::workspace
