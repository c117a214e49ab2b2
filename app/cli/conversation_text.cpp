#include "app/cli/conversation_text.h"

#include "app/cli/layout.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/research/narration.h"
#include "core/research/rule_words.h"
#include "core/research/standing.h"
#include "core/workspace/runs/conversation.h"
#include "core/workspace/why.h"

#include <sstream>

namespace gb::cli {

using research::numberOf;

std::string exchangeText(const workspace::Backtest& run, const research::Exchange& exchange, Telling telling) {
    std::string text = Text::tr("{0} · tick {1} of {2}", isoTime(exchange.time), count(numberOf(exchange.tick)),
                                count(tickerOf(run).tickCount()));
    text += exchange.closed.empty() ? "\n" : " · " + Text::tr("{0} closed", research::namesOf(exchange.closed)) + "\n";
    const auto isRoutine = [](const research::Message& message) { return kindOf(message.type).routine; };
    const bool brief = telling == Telling::Briefly && !std::ranges::all_of(exchange.messages, isRoutine);
    for (const research::Message& message : exchange.messages) {
        if (brief && isRoutine(message)) {
            continue;
        }
        const bool named = message.symbol && run.report.symbols.size() > 1;
        text += wrapped(fmt::format("  {:<9} ", labelOf(kindOf(message.type).role)),
                        (named ? run.report.symbols[*message.symbol].name + ": " : "") + message.summary);
        std::istringstream rationale(message.rationale);
        for (std::string line; std::getline(rationale, line);) {
            text += wrapped(std::string(14, ' '), line);
        }
    }
    return exchange.messages.empty() ? text + "  " + Text::tr("No event is stored for this tick.") + "\n" : text;
}

std::string standingText(const workspace::Backtest& run, engine::Tick tick) {
    const research::Standing standing = research::standingAfter(*run.replay, tick);
    const sim::Metrics& metrics = standing.metrics;
    std::string text = wrapped(
        "  ", Text::tr("Balance {0}, equity {1}, margin {2}. Trades: {3} ({4} won, {5} lost). Max drawdown {6}.",
                       money(standing.balance), money(metrics.equity), money(standing.marginUsed),
                       count(metrics.trades), count(metrics.wins), count(metrics.losses), money(metrics.maxDrawdown)));
    for (std::size_t index = 0; const research::Standing::Symbol& own : standing.symbols) {
        const research::OrderWords words{run.report.symbols[index++]};
        std::vector<std::string> parts{Text::tr("Phase {0}", run.playbook->phases[own.phase].name)};
        if (const auto& held = own.position ? own.position : own.pendingOrder) {
            parts.push_back(words.order(*held) + ", " + words.levels(held->levels) + ", " +
                            (own.position ? signedMoney(own.floatingProfit) : Text::tr("pending")));
        }
        for (std::size_t slot = 0; const playbook::Variable& variable : run.playbook->variables) {
            const double value = own.variables[slot++];
            if (variable.declaredAt) {
                parts.push_back(variable.name + " = " +
                                research::textOf(*run.playbook, variable, value).value_or(research::valueText(value)));
            }
        }
        text += wrapped("  ", words.symbol.name + ": " + joined(parts, "; "));
    }
    return text;
}

std::string whyText(const workspace::Backtest& run, engine::Tick tick) {
    const UtcSeconds time = run.replay->timeOf(tick);
    std::string text;
    for (std::size_t symbol = 0; symbol < run.report.symbols.size(); ++symbol) {
        const auto why = workspace::explainCandle(run, symbol, time, time + 1);
        if (!why) {
            continue;
        }
        text += wrapped("", run.report.symbols[symbol].name + ": " + why->headline + " · " + why->context);
        for (const research::Why::Check& check : why->checks) {
            text += wrapped("  ", check.title + ": " + check.outcome);
            for (const research::Why::Line& line : check.lines) {
                text += wrapped(std::string(4 + 2 * line.depth, ' '), lineFor(line));
            }
        }
    }
    return text;
}

std::string notesText(const workspace::Backtest& run, const workspace::RunNotes& notes) {
    const auto row = [&](const std::string& kind, engine::Tick tick, const std::string& words) {
        return Row{kind, isoTime(tickerOf(run).timeOf(tick)), Text::tr("tick {0}", numberOf(tick)), words};
    };
    std::vector<Row> rows;
    rows.reserve(notes.checkpoints.size() + notes.bookmarks.size());
    for (const workspace::RunNotes::Checkpoint& checkpoint : notes.checkpoints) {
        rows.push_back(row(Text::tr("checkpoint"), checkpoint.tick, checkpoint.name));
    }
    for (const workspace::RunNotes::Bookmark& bookmark : notes.bookmarks) {
        rows.push_back(row(Text::tr("bookmark"), bookmark.tick, bookmark.note));
    }
    return rows.empty() ? Text::tr("This run has no named checkpoint and no bookmark.") + "\n" : table(rows, "<<<<");
}

} // namespace gb::cli
